const FIRST_PRINTABLE = 32;
/** Code points that differ by this have the same three remainders. */
const PERIOD = 97 * 96 * 95;
/** What a template literal, an editor or a web form would not hand back unchanged. */
const FRAGILE = /[\p{Cc}\p{Cs}\s`\\$]/u;
const VARIABLE_NAMES = [..."sicabdefghjklmnopqrtuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$"];

/** The character whose code point leaves these remainders modulo 97, 96 and 95. */
function characterWithRemainders(of97: number, of96: number, of95: number): string {
  let codePoint = of97;
  while (codePoint % 96 !== of96) codePoint += 97;
  while (codePoint % 95 !== of95) codePoint += 97 * 96;
  const character = String.fromCodePoint(codePoint);
  return FRAGILE.test(character) ? String.fromCodePoint(codePoint + PERIOD) : character;
}

/** The unpacker's variables stay behind as globals, so prefer names that the code does not use. */
function unpackerNames(code: string): string[] {
  const words = new Set(code.match(/[\w$]+/g));
  return VARIABLE_NAMES.toSorted((a, b) => Number(words.has(a)) - Number(words.has(b)));
}

/**
 * Stores three characters in the remainders of one code point: 80 + ⌈n/3⌉ characters, for printable ASCII.
 * The unpacker's text starts as `98`, which `;` ends, and its modulus runs on down to 0, into a `//` comment.
 */
export function packThreeToOne(code: string): string | undefined {
  if (/[^ -~]/.test(code)) return undefined;
  const third = Math.ceil(code.length / 3) + 1;
  const text = `;${code}//`.padEnd(third * 3);
  const remainder = (index: number) => text.charCodeAt(index) - FIRST_PRINTABLE;
  const packed = Array.from({ length: third }, (_, index) =>
    characterWithRemainders(remainder(index), remainder(index + third), remainder(index + 2 * third)),
  ).join("");
  const [source, modulus, character] = unpackerNames(code);
  return (
    `for(${source}=${modulus}=98;${modulus}--;)for(${character} of\`${packed}\`)` +
    `${source}+=String.fromCharCode(${character}.codePointAt()%${modulus}+32);eval(${source})`
  );
}
