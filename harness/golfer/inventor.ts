import { inputKey } from "../core/values.ts";
import type { Splice } from "../syntax/splice.ts";
import type { Tree } from "../syntax/tree.ts";
import { Solver } from "./formula/solver.ts";
import type { Insight, Strategy } from "./strategy.ts";
import { patternAnswers } from "./synthesis/pattern-answers.ts";
import { type Question, Questions } from "./synthesis/questions.ts";

/** A table's rows must each have come up this often, or there are likely to be others that have not. */
const TABLE = { fewestRows: 3, mostRows: 32, sightings: 5 };
/** A closed form that fits this many rows is seldom wrong on others. */
const CLOSED_FORM_ROWS = 60;
/** Each holds a bank of terms. */
const SEARCHES_KEPT = 6;
/** A burst is about a millisecond, or the time of a few candidates. */
const EFFORT = { tableBursts: 300, closedFormBursts: 120, burstsPerTurn: 50, stepsPerBurst: 6 };

/** A search for a formula that can be put aside, and taken up again. */
class FormulaSearch {
  private readonly solver: Solver;
  private readonly mostBursts: number;
  private bursts = 0;

  constructor({ rows, truthOnly, isWhole }: Question, isTable: boolean) {
    const equality = isWhole ? "exact" : truthOnly ? "truthy" : "loose";
    const table = { rows: rows.slice(0, CLOSED_FORM_ROWS), equality } as const;
    const setup = { table, share: { index: 0, count: 1 }, totalMs: EFFORT.tableBursts, isOpen: !isTable };
    this.solver = new Solver(setup, () => this.bursts++);
    this.mostBursts = isTable ? EFFORT.tableBursts : EFFORT.closedFormBursts;
  }

  /** Nothing while it has further to go. */
  goOn(insight: Insight): string[] | undefined {
    const { solver } = this;
    const isOver = (): boolean => this.bursts >= this.mostBursts || solver.isFinished;
    for (const end = this.bursts + EFFORT.burstsPerTurn; this.bursts < end && !isOver() && !insight.isSpent(); ) {
      const before = this.bursts;
      solver.searchUntil(before + 1);
      insight.spend((this.bursts - before) * EFFORT.stepsPerBurst);
    }
    return isOver() ? [solver.best.code ?? []].flat() : undefined;
  }
}

function formulaSearchFor(question: Question): FormulaSearch | undefined {
  const { rows, sightings, isWhole } = question;
  const isTable = rows.length <= TABLE.mostRows && (isWhole || sightings >= TABLE.sightings);
  const isArithmetic = rows.every(({ args, output }) =>
    [...args, output].every((value) => /^(number|boolean)$/.test(typeof value)),
  );
  return rows.length >= TABLE.fewestRows && (isTable || (isWhole && isArithmetic))
    ? new FormulaSearch(question, isTable)
    : undefined;
}

/** Replaces the whole answer, or a part that depends on one variable, by a formula or a regular expression. */
export class Inventor implements Strategy {
  readonly name = "a formula or a pattern with the same values";
  readonly safety = "blind";
  private readonly questions = new Questions();
  /** The same table turns up in many programs. The latest are kept. */
  private readonly searches = new Map<string, FormulaSearch>();

  private formulasFor(question: Question, insight: Insight): string[] | undefined {
    const { rows, truthOnly, isWhole } = question;
    const content = isWhole ? "" : `${truthOnly}${rows.map(({ args, output }) => inputKey([...args, output])).sort()}`;
    const search = this.searches.get(content) ?? formulaSearchFor(question);
    if (!search) return [];
    this.searches.set(content, search);
    if (this.searches.size > SEARCHES_KEPT) this.searches.delete(this.searches.keys().next().value as string);
    return search.goOn(insight);
  }

  find(tree: Tree, insight: Insight): Splice[] {
    const [question] = this.questions.of(tree, insight);
    if (!question) return [];
    const formulas = this.formulasFor(question, insight);
    if (!formulas) return [];
    question.settle();
    return [...formulas, ...patternAnswers(question, tree, insight)].flatMap(question.edits);
  }
}
