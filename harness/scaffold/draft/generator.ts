import type { Input } from "../../core/case.ts";
import type { Io } from "../../core/sites/site.ts";
import { STDIN_HELPERS, stdinShape } from "./stdin-shape.ts";
import { lengthLimits, valueShape, wordShape } from "./value-shape.ts";

const PREAMBLE = `import type * as FastCheck from "fast-check";

// A draft: it knows the shapes of the examples, and nothing of the puzzle's rules. Make it yield every
// legal input and no other, then remove "draftGenerator" from puzzle.json.`;

function argumentsShape(lists: unknown[][], io: Io): string[] {
  const [first = []] = lists;
  const shapeOf = (values: unknown[]): string =>
    io === "args" ? `${wordShape(values as string[])}.map(String)` : valueShape(values);
  if (lists.some(({ length }) => length !== first.length) || (io === "args" && first.length > 4)) {
    return [`fc.array(${shapeOf(lists.flat())}, { ${lengthLimits(lists.map(({ length }) => length))} })`];
  }
  return ["fc.tuple(", ...first.map((_, at) => `  ${shapeOf(lists.map((list) => list[at]))},`), ")"];
}

/** The source of a generate.ts for inputs shaped like these. With none, it is a pattern to edit. */
export function draftGenerator(io: Io, inputs: Input[]): string {
  const standIns = { function: [[0], [100]], args: [["0"], ["100"]], stdin: ["0\n", "100\n"] };
  const shown = inputs.length > 0 ? inputs : standIns[io];
  const shape = io === "stdin" ? stdinShape(shown as string[]) : argumentsShape(shown as unknown[][], io);
  const helpers = io === "stdin" ? ["", ...STDIN_HELPERS, ""] : [];
  const body = `${shape.map((line) => `  ${line}`).join("\n")};`;
  return [PREAMBLE, ...helpers, "export default (fc: typeof FastCheck) =>", body, ""].join("\n");
}
