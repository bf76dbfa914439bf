import { Solver } from "../../golfer/formula/solver.ts";
import type { FormulaReply, FormulaRequest } from "../formula-protocol.ts";
import { beatNowAndThen, serve } from "./serve.ts";

let solver: Solver;

serve<FormulaRequest>(({ setup, best, ms }): FormulaReply => {
  if (setup) solver = new Solver(setup, beatNowAndThen);
  if (best) solver.best.adopt(best);
  solver.searchUntil(performance.now() + ms);
  return { best: solver.best.code, isFinished: solver.isFinished };
});
