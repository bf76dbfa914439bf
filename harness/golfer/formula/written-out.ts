import { sourceOf } from "../../core/source.ts";
import { outputsOf, parametersOf, type Table } from "./table.ts";

/** With more rows than this that are out of the ordinary, an object is shorter than a chain of tests. */
const LONGEST_CHAIN = 4;

/** An expression whose text can be a property's name, and that text for some arguments. */
interface Naming {
  code: string;
  of(args: unknown[]): string;
}

function namingsOf(names: string[]): Naming[] {
  const whole = names.length === 1 ? `${names}` : `[${names}]`;
  const sum = (args: unknown[]): unknown => args.reduce((one, other) => (one as string) + (other as string));
  return [
    { code: whole, of: String },
    { code: `JSON.stringify([${names}])`, of: (args) => JSON.stringify(args) },
    { code: names.join("+"), of: (args) => String(sum(args)) },
    ...names.flatMap((name, place) => [
      { code: name, of: (args: unknown[]) => String(args[place]) },
      ...[0, 1, 2].map((at) => ({
        code: `${name}[${at}]`,
        of: (args: unknown[]) => String((args[place] as string)[at]),
      })),
    ]),
  ];
}

/** The table itself as an expression, in several ways. Not all are right, but one is unless inputs only differ in type. */
export function* writtenOut(table: Table): Iterable<string> {
  const outputs = outputsOf(table).map(sourceOf);
  const counts = new Map<string, number>();
  for (const output of outputs) counts.set(output, (counts.get(output) ?? 0) + output.length + 1);
  const [usual] = [...counts].reduce((one, other) => (other[1] > one[1] ? other : one));
  yield usual;
  const names = parametersOf(table);
  yield* names;
  for (const { code, of } of namingsOf(names)) {
    let entries: [name: string, output: string][];
    try {
      entries = [...new Map(table.rows.map(({ args }, row) => [of(args), outputs[row] as string]))];
    } catch {
      // Not every value has a text, a sum or a first item.
      continue;
    }
    const objectOf = (some: typeof entries): string =>
      `({${some.map(([name, output]) => `${name === "__proto__" ? '["__proto__"]' : sourceOf(name)}:${output}`)}})[${code}]`;
    const unusual = entries.filter(([, output]) => output !== usual);
    yield* [objectOf(entries), objectOf(unusual), `${objectOf(unusual)}||${usual}`, `${objectOf(unusual)}??${usual}`];
    if (unusual.length > LONGEST_CHAIN) continue;
    const literalOf = (name: string): string => (String(Number(name)) === name ? name : sourceOf(name));
    yield unusual.reduce((rest, [name, output]) => `${code}==${literalOf(name)}?${output}:${rest}`, usual);
  }
}
