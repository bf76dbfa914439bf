import { parse } from "acorn";
import { packThreeToOne } from "./three-to-one.ts";
import { packTwoToOne } from "./two-to-one.ts";

export interface Packing {
  name: string;
  code: string;
}

const PACKERS = [
  { name: "2:1 packer", pack: packTwoToOne },
  { name: "3:1 packer", pack: packThreeToOne },
];

/** The name that the last statement declares. `eval` yields nothing for a declaration. */
function lastDeclaredName(code: string): string | undefined {
  try {
    const last = parse(code, { ecmaVersion: "latest" }).body.findLast(({ type }) => type !== "EmptyStatement");
    if (last?.type === "FunctionDeclaration") return last.id.name;
    const target = last?.type === "VariableDeclaration" ? last.declarations.at(-1)?.id : undefined;
    return target?.type === "Identifier" ? target.name : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Every packed form of an answer, whether or not it is shorter. Code that ends in a declaration is also packed
 * with that name after it, which a function answer needs and a program does not. The caller verifies each form.
 */
export function packings(code: string): Packing[] {
  const declared = lastDeclaredName(code);
  const sources = declared === undefined ? [code] : [code, `${code};${declared}`];
  return PACKERS.flatMap(({ name, pack }) =>
    sources.flatMap((source) => {
      const packed = pack(source);
      return packed === undefined ? [] : [{ name, code: packed }];
    }),
  );
}
