import { type ecmaVersion, type Options, parse, type Token } from "acorn";
import { tryParse } from "./parse.ts";
import { descendants } from "./walk.ts";

const EDITIONS = [5, 2015, 2016, 2017, 2018, 2019, 2020, 2021, 2022, 2023, 2024, 2025, 2026] as const;

export type Edition = (typeof EDITIONS)[number];

/** The code's tokens as one edition reads them, or nothing where it cannot. */
function tokensIn(code: string, ecmaVersion: ecmaVersion, options: Partial<Options>): string[] | undefined {
  const tokens: Token[] = [];
  try {
    parse(code, { ...options, ecmaVersion, onToken: tokens });
    return tokens.map(({ start, end }) => code.slice(start, end));
  } catch {
    return undefined;
  }
}

/** The lowest ECMAScript edition that has all of the code's syntax; nothing if no edition does. */
export function lowestEdition(code: string): Edition | undefined {
  const asScript = { allowReturnOutsideFunction: true };
  const tokens = tokensIn(code, "latest", asScript);
  const options: Partial<Options> = tokens ? asScript : { sourceType: "module" };
  // ES5 accepts `let[a]=b` too, but as an assignment to a property.
  const destructures = tokens?.some((token, index) => token === "let" && tokens[index + 1] === "[");
  return EDITIONS.find((edition) => !(destructures && edition === 5) && tokensIn(code, edition, options));
}

/** The code with each BigInt literal as a plain number, for engines that had BigInt before the rest of ES2020. */
export function withoutBigInts(code: string): string {
  const program = tryParse(code);
  const characters = code.split("");
  for (const node of program ? descendants(program) : []) {
    if (node.type === "Literal" && node.bigint !== undefined) characters[node.end - 1] = " ";
  }
  return characters.join("");
}

/** Whether the code parses only as an ES module. */
export function isModule(code: string): boolean {
  return !tryParse(code) && tokensIn(code, "latest", { sourceType: "module" }) !== undefined;
}
