import { LEVEL } from "../../syntax/precedence.ts";
import { parametersOf, type Table } from "./table.ts";

/** A number that can be had from each row's arguments. */
export interface Measure {
  code: string;
  level: number;
  values: number[];
}

const RADICES = Array.from({ length: 35 }, (_, index) => 36 - index);
/** A later place would take another digit. */
const PLACES = [...Array(10).keys()];

const measure = (code: string, values: number[], level: number = LEVEL.call): Measure => ({ code, values, level });

function* measuresOfText(code: string, texts: string[]): Iterable<Measure> {
  const each = (read: (text: string) => number): number[] => texts.map(read);
  yield measure(`+${code}`, each(Number), LEVEL.unary);
  yield measure(
    `${code}.length`,
    each((text) => text.length),
  );
  for (const radix of RADICES)
    yield measure(
      `parseInt(${code},${radix})`,
      each((text) => Number.parseInt(text, radix)),
    );
  for (const place of PLACES)
    yield measure(
      `${code}.charCodeAt(${place || ""})`,
      each((text) => text.charCodeAt(place)),
    );
}

function* measuresOfColumn(code: string, column: unknown[]): Iterable<Measure> {
  if (column.every((value) => typeof value === "number" || typeof value === "boolean")) {
    yield measure(code, column.map(Number));
  } else if (column.every((value) => typeof value === "bigint")) {
    yield measure(`Number(${code})`, column.map(Number));
  } else if (column.every((value) => typeof value === "string")) {
    yield* measuresOfText(code, column);
  } else if (column.every(Array.isArray)) {
    yield measure(
      `${code}.length`,
      column.map(({ length }) => length),
    );
    for (const place of PLACES) {
      const items = column.map((list) => list[place]);
      if (!items.some(Array.isArray)) yield* measuresOfColumn(`${code}[${place}]`, items);
    }
  }
}

/** Those that are finite and vary, shortest first, and one of each that are equal. */
export function measuresOf(table: Table): Measure[] {
  const names = parametersOf(table);
  const columns = names.map((_, place) => table.rows.map(({ args }) => args[place]));
  const all = columns.flatMap((column, place) => [...measuresOfColumn(names[place] as string, column)]);
  if (names.length > 1 && columns.flat().every((value) => typeof value === "string"))
    all.push(
      ...measuresOfText(
        `(${names.join("+")})`,
        table.rows.map(({ args }) => args.join("")),
      ),
    );
  const distinct = new Map<string, Measure>();
  for (const one of all.sort((one, other) => one.code.length - other.code.length)) {
    const isUsable = one.values.every(Number.isFinite) && new Set(one.values).size > 1;
    if (isUsable && !distinct.has(one.values.join())) distinct.set(one.values.join(), one);
  }
  return [...distinct.values()];
}
