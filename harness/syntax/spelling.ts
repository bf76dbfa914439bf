const LONE_SURROGATE = /[\ud800-\udbff](?![\udc00-\udfff])|(?<![\ud800-\udbff])[\udc00-\udfff]/g;
const NEEDS_CARE = /["\\\n\r\0\ud800-\udfff]/;

/** Escapes what no quote may hold raw. A NUL may be, but does not survive a paste. */
function escapeAlways(text: string): string {
  return text
    .replaceAll("\\", "\\\\")
    .replaceAll("\r", "\\r")
    .replace(/\0(\d?)/g, (_, digit: string) => (digit ? `\\x00${digit}` : "\\0"))
    .replace(LONE_SURROGATE, (half) => `\\u${half.charCodeAt(0).toString(16)}`);
}

/** Text as it stands between the backticks of an untagged template. */
export function spellTemplateText(text: string): string {
  return escapeAlways(text).replace(/`|\$(?=\{)/g, "\\$&");
}

function shortestOf(spellings: string[]): string {
  return spellings.reduce((best, spelling) => (spelling.length < best.length ? spelling : best));
}

export function spellString(text: string, mayBeTemplate: boolean = true): string {
  if (!NEEDS_CARE.test(text)) return `"${text}"`;
  const escaped = escapeAlways(text).replaceAll("\n", "\\n");
  const quoted = ['"', "'"].map((quote) => quote + escaped.replaceAll(quote, `\\${quote}`) + quote);
  return shortestOf(mayBeTemplate ? [...quoted, `\`${spellTemplateText(text)}\``] : quoted);
}

/** The shortest literal for a number that is not negative. */
export function spellNumber(value: number): string {
  if (Number.isInteger(value) && value < 1000) return String(value);
  if (value === Number.POSITIVE_INFINITY) return "2e308";
  const [mantissa = "", exponent] = value.toExponential().split("e");
  const digits = mantissa.replace(".", "");
  const spellings = [String(value).replace(/^0\./, ".").replace("e+", "e")];
  spellings.push(`${digits}e${Number(exponent) - digits.length + 1}`);
  if (Number.isSafeInteger(value)) spellings.push(`0x${value.toString(16)}`);
  return shortestOf(spellings);
}

export function isIdentifierName(text: string): boolean {
  return /^[A-Za-z_$][\w$]*$/.test(text);
}
