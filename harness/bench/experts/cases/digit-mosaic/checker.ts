// Trailing spaces and a trailing newline are allowed.
const tidy = (text: string) => text.replace(/ +$/gm, "").replace(/\n$/, "");
export default (_: unknown, actual: unknown, expected: string) =>
  typeof actual === "string" && tidy(actual) === tidy(expected);
