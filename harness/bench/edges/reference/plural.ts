const IRREGULAR = new Map([
  ["child", "children"],
  ["mouse", "mice"],
  ["person", "people"],
  ["sheep", "sheep"],
]);

export default function plural(noun: string, count: number): string {
  if (count === 1) return noun;
  const irregular = IRREGULAR.get(noun);
  if (irregular) return irregular;
  if (noun.endsWith("woman")) return `${noun.slice(0, -2)}en`;
  if (/(s|x|ch|sh)$/.test(noun)) return `${noun}es`;
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return noun.replace(/ife$/, "ive").concat("s");
}
