import { byteCount } from "../../core/size.ts";
import { tryParse } from "../../syntax/parse.ts";
import { printProgram } from "../../syntax/print.ts";
import { CURRIED_HEADER, givesEveryRow, parametersOf, type Table } from "./table.ts";

/** Searches work on bare numbers, so what they find may still need turning into a number or a boolean. */
const CONVERSIONS: ((expression: string) => string)[] = [
  (expression) => expression,
  (expression) => `+(${expression})`,
  (expression) => `(${expression})|0`,
  (expression) => `(${expression})>0`,
  (expression) => `!!(${expression})`,
];

/** The shortest function so far that gives every row. Nothing becomes the best without being run on them all. */
export class Best {
  code: string | undefined;
  private bytes = Number.POSITIVE_INFINITY;
  private readonly table: Table;
  /** From the fewest parameters to all of them. */
  private readonly headers: string[];

  constructor(table: Table) {
    this.table = table;
    const names = parametersOf(table);
    this.headers = names.map((name, last) => (last === 0 ? `${name}=>` : `(${names.slice(0, last + 1)})=>`));
    if (names.length === 0) this.headers[0] = "_=>";
    if (names.length === 2) this.headers[1] = CURRIED_HEADER;
  }

  /** The longest expression that would be a gain. */
  get room(): number {
    return this.bytes - (this.headers.at(-1)?.length ?? 0) - 1;
  }

  /** Takes up what another search has found. */
  adopt(code: string): void {
    if (byteCount(code) < this.bytes) [this.code, this.bytes] = [code, byteCount(code)];
  }

  /** An expression may have parentheses to spare. */
  offer(expression: string): void {
    // Most operators turn digits into a number by themselves.
    const unconverted = expression.replace(/\(\+([a-z])\)/g, "($1)");
    for (const spelling of new Set([unconverted, expression])) {
      for (const header of this.headers) {
        for (const convert of CONVERSIONS) {
          const program = tryParse(`${header}(${convert(spelling)})`);
          const code = program && printProgram(program);
          if (!code || byteCount(code) >= this.bytes) break;
          if (givesEveryRow(this.table, code)) this.adopt(code);
        }
      }
    }
  }
}
