// A realm borrows Buffer and the rest of Node from the process around it. Only code that looks at prototypes can tell.

const NODE_OBJECTS = /\b(Buffer|require|process|URL\w*|Text(En|De)coder|structuredClone|crypto|performance|console)\b/;

export function looksAtPrototypes(code: string): boolean {
  return /proto|instanceof|constructor/i.test(code);
}

/** Whether a function could tell a realm from the Node file that it stands in for. */
export function needsRealNode(code: string): boolean {
  return /\b(module|exports|__filename|__dirname)\b/.test(code) || (looksAtPrototypes(code) && NODE_OBJECTS.test(code));
}
