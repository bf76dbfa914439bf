import vm from "node:vm";
import type { Input } from "../../core/case.ts";
import type { Limits } from "../../core/sites/site.ts";
import { ANSWER_FILE, type Outcome } from "../outcome.ts";
import { D8Model } from "./d8-model.ts";
import { mayUsePromises, unhandledRejections, watchRejections } from "./d8-rejections.ts";
import type { D8Run } from "./d8-run.ts";

/** Runs a code.golf program on each input in a realm of its own. All its code has run when the function returns. */
export function d8Executor(code: string, limits: Limits): (input: Input) => Outcome | Promise<Outcome> {
  let script: vm.Script | undefined;
  const start = (input: Input): D8Run => {
    const model = new D8Model(limits, "once");
    const { realm } = model;
    realm.global.arguments = realm.adopt(input);
    return model.start(() => {
      script ??= new vm.Script(code, { filename: ANSWER_FILE });
      script.runInContext(realm.global, { displayErrors: false });
    }, code);
  };
  if (!mayUsePromises(code)) return (input) => start(input).outcome();
  return async (input) => {
    watchRejections();
    const run = start(input);
    return run.outcome(await unhandledRejections());
  };
}
