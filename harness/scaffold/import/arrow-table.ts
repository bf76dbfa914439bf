import { kindOfCell } from "../../core/literal.ts";
import { arrowBlocks, type Block } from "./arrow-blocks.ts";
import { caseRows } from "./block-cases.ts";
import { ImportError, type ImportOptions, type LineRange, type Row } from "./imported.ts";
import { type Line, showRange } from "./page.ts";

/** The commonest kinds of input and output, by which two blocks are seen to be one table. */
function kindOf({ rows }: Block): string {
  const counts = new Map<string, number>();
  for (const row of rows) {
    const kind = row.isChain ? "chain" : `${kindOfCell(row.input)} -> ${kindOfCell(row.output)}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
  }
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

const rangeOf = ({ rows }: Block): string => showRange(rows[0]?.line ?? 0, rows.at(-1)?.line ?? 0);

/** Prefers the blocks that pass a test, if any do. */
function preferring(blocks: Block[], test: (block: Block) => boolean): Block[] {
  return blocks.some(test) ? blocks.filter(test) : blocks;
}

function chooseBlocks(candidates: Block[]): Block[] {
  const inQuestion = preferring(candidates, (block) => !block.isInAnswers);
  const pool = preferring(inQuestion, (block) => kindOf(block) !== "chain");
  const topRank = pool.reduce((rank, block) => Math.max(rank, block.rank), 0);
  const finalists = pool.filter(({ rank }) => rank === topRank);
  const main = finalists.reduce((best, block) => (block.rows.length >= best.rows.length ? block : best));
  const kind = kindOf(main);
  const isBareText = kind === "text -> text";
  const mainIndex = pool.indexOf(main);
  const inputs = new Set(main.rows.map(({ input }) => input));
  const chosen: Block[] = [];
  for (const [index, block] of pool.entries()) {
    // Any two lists of bare words look alike, so they need more in common than that.
    const continues = topRank > 0 && block.distance <= 1 && chosen.at(-1) === pool[index - 1] && index > 0;
    const belongs = isBareText
      ? continues || (topRank > 0 && block.rank === topRank) || block.rows.some(({ input }) => inputs.has(input))
      : block.rank > 0 || topRank === 0 || index > mainIndex;
    if (block === main || (kindOf(block) === kind && belongs)) chosen.push(block);
  }
  const rival = finalists.find(
    (block) =>
      topRank === 0 &&
      !chosen.includes(block) &&
      block.rows.length * 2 > main.rows.length &&
      (isBareText || kindOf(block) !== "text -> text"),
  );
  if (rival) {
    const [first, second] = pool.filter((block) => block === main || block === rival).map(rangeOf);
    throw new ImportError(
      `lines ${first} and lines ${second} could each be the examples; choose with --lines ${first}, --lines ${second} or both, joined by a comma`,
    );
  }
  return chosen;
}

/** Answers are full of arrows, so of theirs only the ones that could be cases are worth a mention. */
function skippedRanges(blocks: Block[], taken: Set<Row>): string[] {
  const ranges: LineRange[] = [];
  for (const row of blocks.flatMap((block) => (block.isInAnswers ? caseRows(block) : block.rows))) {
    if (taken.has(row)) continue;
    const last = ranges.at(-1);
    if (last?.[1] === row.line - 1) last[1] = row.line;
    else ranges.push([row.line, row.line]);
  }
  return ranges.map(([first, last]) => showRange(first, last));
}

/** Finds the cases among a page's arrows. With `--lines`, every line with an arrow is one. */
export function arrowTable(lines: Line[], options: ImportOptions): { rows: Row[]; notes: string[] } {
  const blocks = arrowBlocks(lines, options);
  const candidates = blocks.map((block) => ({ ...block, rows: caseRows(block) })).filter(({ rows }) => rows.length > 0);
  const chosen = options.lines ? blocks : candidates.length > 0 ? chooseBlocks(candidates) : [];
  const rows = chosen.flatMap((block) => block.rows);
  const chain = rows.find(({ isChain }) => isChain);
  if (chain) {
    throw new ImportError(
      `line ${chain.line} has several arrows; say which parts input from output with --split first or --split last, or drop the steps between with --split ends`,
    );
  }
  const skipped = skippedRanges(blocks, new Set(rows));
  const list = skipped.slice(0, 10).join(", ") + (skipped.length > 10 ? ", …" : "");
  return {
    rows,
    notes: skipped.length > 0 ? [`left out the arrows on lines ${list}; --lines chooses the lines to read`] : [],
  };
}
