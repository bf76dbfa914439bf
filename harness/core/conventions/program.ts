import { type Convention, isEndless, type Known, mayPrint } from "./convention.ts";
import { describeLayout, type Layout, layoutsOf, readPrinted, separatorName } from "./layout.ts";

/** How arguments are written to standard input. With `json` between them, they are one list. */
interface Format {
  between: string;
  /** Between a list's items, or `json` for a literal. The rows of a matrix are lines. */
  items: string;
  isEnded: boolean;
}

interface Option extends Format {
  /** Absent where another convention reads the output. */
  layout: Layout | undefined;
  arity: number;
}

const json = (value: unknown): string =>
  JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part)) ?? "";

function textOf(value: unknown, items: string): string {
  if (items === "json" || (typeof value === "object" && !Array.isArray(value))) return json(value);
  if (!Array.isArray(value)) return String(value);
  return value.map((item) => textOf(item, items)).join(value.some(Array.isArray) ? "\n" : items);
}

function formatsOf({ inputs, channel }: Known): Format[] {
  const values = inputs.flat();
  if (values.length === 0 || isEndless(channel)) return [{ between: "\n", items: " ", isEnded: false }];
  const betweens = inputs.some(({ length }) => length > 1) ? ["\n", " ", ",", "json"] : ["\n"];
  const hasLists = values.some(Array.isArray);
  const itemses = hasLists
    ? [" ", ",", "\n", "json"]
    : values.some((value) => typeof value === "string")
      ? [" ", "json"]
      : [" "];
  return [false, true].flatMap((isEnded) =>
    betweens.flatMap((between) =>
      (between === "json" ? ["json"] : itemses).map((items) => ({ between, items, isEnded })),
    ),
  );
}

function describeFormat({ between, items, isEnded, arity }: Option): string {
  if (between === "json") return " as a JSON list";
  const parts = [
    ...(items === "json"
      ? ["each input as JSON"]
      : items === " "
        ? []
        : [`${separatorName(items)} between a list's items`]),
    ...(arity > 1 ? [`${separatorName(between)} between the inputs`] : []),
    ...(isEnded ? ["a final newline"] : []),
  ];
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
}

export const program: Convention<Option> = {
  name: "program",
  io: "stdin",
  options(known) {
    const { io, channel, outputs, inputs } = known;
    if (io !== "function" || channel === "endless-yielded") return [];
    const arity = isEndless(channel) ? 0 : Math.max(...inputs.map(({ length }) => length));
    const layouts = channel === "returned" ? layoutsOf(outputs) : [undefined];
    return formatsOf(known).flatMap((format) => layouts.map((layout) => ({ ...format, layout, arity })));
  },
  isPossibleIn: (code) => mayPrint(code) || code.includes("process"),
  give: (args, { between, items, isEnded }) => [
    (between === "json" ? json(args) : args.map((arg) => textOf(arg, items)).join(between)) + (isEnded ? "\n" : ""),
  ],
  read: (result, { layout }) => (layout ? readPrinted(result as string, layout) : result),
  isShownBy: (results) => results.some((text) => text !== ""),
  says(option) {
    const reads = option.arity > 0 ? [`reads standard input${describeFormat(option)}`] : [];
    const prints = option.layout ? [`prints the result${describeLayout(option.layout)}`] : [];
    const deeds = [...reads, ...prints].join(" and ");
    return `is a full program${deeds && ` that ${deeds}`}`;
  },
  examples: [
    {
      reference: "(a, b) => a - b",
      inputs: [
        [5, 3],
        [0, 12],
      ],
      right: '[a,b]=(require("fs").readFileSync(0)+"").split` `;console.log(a-b)',
      nearMiss: '[a,b]=(require("fs").readFileSync(0)+"").split` `;console.log(Math.abs(a-b))',
    },
    {
      reference: "(list) => list.toReversed()",
      inputs: [[[1, 2, 3]], [[7]]],
      right: 'import f from"fs";console.log(JSON.parse(f.readFileSync(0)).reverse())',
      nearMiss: 'import f from"fs";console.log(JSON.parse(f.readFileSync(0)).sort())',
    },
  ],
};
