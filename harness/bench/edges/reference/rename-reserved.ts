const RESERVED = new Set(["class", "const", "return", "while", "yield", "import"]);

export default function renameReserved(names: string[]): string[] {
  return names.map((name) => {
    if (name === "self") return "this";
    return RESERVED.has(name) ? `${name}_` : name;
  });
}
