import vm from "node:vm";
import type { Input } from "../../core/case.ts";
import type { Limits } from "../../core/sites/site.ts";
import { ANSWER_FILE, type Outcome } from "../outcome.ts";
import { D8Model } from "./d8-model.ts";

/** Runs a code.golf program on each input in a realm of its own. */
export function d8Executor(code: string, limits: Limits): (input: Input) => Outcome {
  let script: vm.Script | undefined;
  return (input) => {
    const model = new D8Model(limits);
    const program = (): void => {
      script ??= new vm.Script(code, { filename: ANSWER_FILE });
      script.runInContext(model.realm.global, { displayErrors: false });
    };
    return model.execute(program, code, input as unknown[]);
  };
}
