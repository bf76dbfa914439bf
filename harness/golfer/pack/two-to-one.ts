/**
 * Stores two bytes in each surrogate pair: 43 + ⌈n/2⌉ characters, for code points up to 255.
 * `escape` spells a pair as `%uD8xx%uDCyy`, and without `uD8` and `uDC` that is `%xx%yy`.
 */
export function packTwoToOne(code: string): string | undefined {
  if (/[\u0100-\uffff]/.test(code)) return undefined;
  const padded = code.length % 2 === 0 ? code : `${code} `;
  const pairs = padded.replace(/./gs, (byte, index: number) =>
    String.fromCharCode((index % 2 === 0 ? 0xd800 : 0xdc00) + byte.charCodeAt(0)),
  );
  return `eval(unescape(escape\`${pairs}\`.replace(/u../g,"")))`;
}
