import { isDeepStrictEqual } from "node:util";
import { accept, type Checker, type Comparand, coupled } from "../../core/accept.ts";
import type { FormedCode } from "../../core/conventions/convention.ts";
import { ioOf } from "../../core/conventions/form.ts";
import { messageOf } from "../../core/error.ts";
import type { UserModule } from "../../core/terms.ts";
import { newAssumptions } from "../../hunt/assumptions.ts";
import { findsOf } from "../../hunt/finds.ts";
import { gapsOf } from "../../hunt/gaps.ts";
import { Hunt } from "../../hunt/hunt.ts";
import { type Generator, Sampler } from "../../hunt/sampler.ts";
import { Subject } from "../../hunt/subject.ts";
import { instrument } from "../../metering/instrument.ts";
import { parseScript } from "../../syntax/parse.ts";
import type { HuntReply, HuntRequest } from "../hunter-protocol.ts";
import { chance } from "./chance.ts";
import { MeteredHost } from "./metered-host.ts";
import { beatNowAndThen, serve } from "./serve.ts";
import { loadFastCheck, loadUserFunction } from "./user-module.ts";

const INPUTS_FOR_ASSUMPTIONS = 12;

const fc = loadFastCheck();
/** This process serves one puzzle. */
let sampler: Sampler | undefined;
let checker: Checker | undefined;
let base: Subject | undefined;
let baseRequested: FormedCode | undefined;
let generatorSteps = 0;

/** A generator may do far more work than the code under test, so its steps count too. */
function countingGenerator({ path, script }: UserModule): Generator {
  const same = (value: unknown): unknown => value;
  const scope = { __step: () => ++generatorSteps, __size: same, __code: same };
  return loadUserFunction({ path, script: instrument(script, parseScript(script), false) }, scope);
}

function hunt(request: HuntRequest): HuntReply {
  const { terms, listed, seed, work, flips, endsWhenStale } = request;
  const subjectOf = ({ code, form }: FormedCode): Subject =>
    new Subject(code, ioOf(form, terms.io), new MeteredHost(terms, true, form));
  sampler ??= request.generator && new Sampler(fc, countingGenerator(request.generator), terms.io);
  checker ??= request.checker && loadUserFunction<Checker>(request.checker);
  if (!base || !isDeepStrictEqual(baseRequested, request.base))
    [base, baseRequested] = [subjectOf(request.base), request.base];
  const rules = coupled(terms, checker);
  const answer = request.answer === undefined ? undefined : subjectOf(request.answer);
  const isAccepted = (comparand: Comparand): boolean => {
    try {
      return accept(comparand, rules.terms, rules.checker) === true;
    } catch {
      return false;
    }
  };
  const until = performance.now() + request.mostMs;
  const isLate = (): boolean => beatNowAndThen() > until;
  const found = new Hunt({
    fc,
    sampler,
    generatorSteps: () => generatorSteps,
    base,
    answer,
    seed,
    work,
    flips,
    endsWhenStale,
    isAccepted,
    isLate,
  });
  chance.seed(seed);
  found.run(listed, request.known);
  const { counts, coverage, chanceWork } = found.explorer;
  if (counts.answered === 0)
    return { problem: "the code is too slow to follow, reads its own source, or needs a real process" };
  const inputs = [...listed.slice(0, 4), ...coverage.paths.map(({ sample }) => sample.input)].slice(
    0,
    INPUTS_FOR_ASSUMPTIONS,
  );
  return {
    ...findsOf(found, answer ?? base),
    inputs: counts.run,
    workPerInput: chanceWork / Math.max(1, counts.byChance),
    usesChance: chance.wasUsed,
    gaps: answer ? [] : gapsOf(found.explorer, base),
    assumptions: answer ? newAssumptions({ start: base, result: answer, inputs, isAccepted }) : [],
  };
}

serve((request: HuntRequest): HuntReply => {
  try {
    return hunt(request);
  } catch (error) {
    return { problem: messageOf(error) };
  }
});
