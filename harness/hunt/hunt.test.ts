import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../core/random.ts";
import { USUAL_LIMITS } from "../core/sites/site.ts";
import { MeteredHost } from "../runner/child/metered-host.ts";
import { behaviourOf, functionAnswers } from "../test/random-answers.ts";
import { answerOf } from "../test/workspace.ts";
import { Dealer } from "./dealer.ts";
import { listDomain } from "./domain.ts";
import { gapsOf } from "./gaps.ts";
import { Hunt } from "./hunt.ts";
import { Sampler } from "./sampler.ts";
import { withProbes } from "./sites.ts";
import { Subject } from "./subject.ts";
import { recipeOf } from "./tape.ts";
import { Tracer } from "./tracer.ts";

const TERMS = { io: "function", site: "cgcc", compare: {}, limits: USUAL_LIMITS };

const samplerOf = (generator) => new Sampler(fc, generator, "function");
const domainOf = (generator, most = 500) =>
  listDomain(samplerOf(generator), most, new Random(1), () => {})?.map(({ input }) => input);

function dealt(generator, count, constants = []) {
  const dealer = new Dealer(samplerOf(generator), { seed: 1, constants, mostListed: 10, known: [] }, () => {});
  return Array.from({ length: count }, () => dealer.next()).filter(Boolean);
}

function hunted(code, generator, answer?, effort = { seed: 1, work: 6e6 }) {
  const [base, other] = [code, answer].map(
    (text) => text && new Subject(text, "function", new MeteredHost(TERMS, true)),
  );
  const isAccepted = ({ actual, expected }) => JSON.stringify(actual) === JSON.stringify(expected);
  const setup = { fc, base, answer: other, ...effort, flips: true, endsWhenStale: false, isAccepted };
  const hunt = new Hunt({ ...setup, sampler: samplerOf(generator), generatorSteps: () => 0, isLate: () => false });
  hunt.run([], []);
  const [suspects, variations] = [hunt.explorer.suspects.wrong, hunt.variations].map((samples) =>
    samples.map(({ input }) => input),
  );
  return { gaps: gapsOf(hunt.explorer, base), suspects, variations };
}

describe("steered draws", () => {
  const ordered = () =>
    fc.integer({ min: 3, max: 1e9 }).chain((top) =>
      fc
        .uniqueArray(
          fc.nat(top).filter((n) => n % 7 > 0),
          { maxLength: 30 },
        )
        .map((items) => [top, items]),
    );

  test("give only legal inputs, whatever follows, and none twice", () => {
    const inputs = dealt(ordered, 1000).map(({ input }) => input);
    const isLegal = ([top, items]) =>
      top >= 3 && new Set(items).size === items.length && items.every((n) => n <= top && n % 7 > 0);
    expect([inputs.length > 900, inputs.every(isLegal), new Set(inputs.map(String)).size]).toEqual([
      true,
      true,
      inputs.length,
    ]);
  });

  test("replay from their recipes, even where the generator calls Math.random", () => {
    for (const generator of [
      ordered,
      () => fc.constant(0).map(() => [Math.random()]),
      () => fc.gen().map((draw) => [draw(fc.nat), draw(fc.string)]),
    ]) {
      const [sampler, samples] = [samplerOf(generator), dealt(generator, 50)];
      expect(samples.map(({ tape }) => sampler.replay(recipeOf(tape)).input)).toEqual(
        samples.map(({ input }) => input),
      );
    }
  });

  test("reach the ends, the constants, their neighbours and every magnitude behind a map", () => {
    const numbers = dealt(() => fc.nat(1e9).map((n) => [`${n}`]), 1000, [4711n]).map(({ input }) => input[0]);
    expect(numbers).toEqual(expect.arrayContaining(["0", "1000000000", "4710", "4711", "4712"]));
    expect(new Set(numbers.map(({ length }) => length)).size).toBe(10);
  });
});

describe("a domain", () => {
  test("is listed whole when it is small", () => {
    expect(domainOf(() => fc.tuple(fc.array(fc.boolean(), { maxLength: 3 }))).length).toBe(15);
    expect(
      domainOf(() => fc.tuple(fc.oneof(fc.nat(5), fc.nat(9)).filter((n) => n % 2)))
        .flat()
        .sort(),
    ).toEqual([1, 3, 5, 7, 9]);
  });

  test("is not listed when it is large, or when draws do not account for it", () => {
    let counter = 0;
    expect(domainOf(() => fc.tuple(fc.nat(500)))).toBeUndefined();
    expect(domainOf(() => fc.constant(0).map(() => [counter++]))).toBeUndefined();
    expect(domainOf(() => fc.constant(0).map(() => [Math.random() < 0.999]))).toBeUndefined();
  });
});

test("probes change no behaviour of random programs", () => {
  for (const code of fc.sample(functionAnswers, { seed: 2, numRuns: 150 })) {
    const sites = [];
    const probed = withProbes(code, sites);
    expect(behaviourOf(probed, { __probe: new Tracer(sites).probe }), code).toEqual(behaviourOf(code));
  }
});

describe("a hunt", () => {
  const pairs = () => fc.tuple(fc.nat(1e6), fc.nat(1e6)).map(([a, b]) => [a * 2, b]);

  test("meets an exact sum and a tie at once", () => {
    expect(hunted("(a,b)=>a+b==777777?1:a==b&&a>5e5?2:3", pairs).gaps).toEqual([]);
  });

  test.each([1, 2, 3])("varies a rare case of two dates that a filter keeps in order, on seed %i", (seed) => {
    const date = fc.date({ min: new Date("1900-01-01"), max: new Date("2400-12-31"), noInvalidDate: true });
    const periods = () =>
      fc
        .tuple(date, date)
        .filter(([start, end]) => start <= end)
        .map((dates) => dates.flatMap((at) => [at.getUTCFullYear(), at.getUTCMonth() + 1, at.getUTCDate()]));
    const code = "(y,m,d,Y,M,D)=>m==2&&d==new Date(y,2,0).getDate()&&M==2&&D==new Date(Y,2,0).getDate()?0:Y-y+1";
    const { variations } = hunted(code, periods, undefined, { seed, work: 2.8e7 });
    const moment = ([year, month, day]) => Date.UTC(year, month - 1, day);
    const rare = variations.filter((input) => answerOf(code)(...input) === 0);
    expect(variations.filter((input) => moment(input) > moment(input.slice(3)))).toEqual([]);
    expect(new Set(rare.map((input) => input[2] === input[5]))).toEqual(new Set([true, false]));
  });

  test("lists what no input can turn", () => {
    const { gaps } = hunted('(a,b)=>{if(b<0)throw 0;if(a==7)return"odd";if(b<2e6)a++;return a*50<1025}', pairs);
    expect(gaps.map(({ text, isDispensable }) => [text, isDispensable])).toEqual([
      ["throw 0; (after b<0)", true],
      ['return"odd"; (after a==7)', false],
      ["b<2e6 (never false)", false],
      ["a*50<1025 (never on its boundary)", false],
    ]);
  });

  test("finds where an answer overflows 32 bits, or stumbles on an inherited key", () => {
    expect(hunted("(a,b)=>Math.floor(a*1073.5+b)", pairs, "(a,b)=>a*1073.5+b|0").suspects.length).toBeGreaterThan(0);
    const words = () =>
      fc.array(fc.nat(25), { maxLength: 12 }).map((codes) => [String.fromCharCode(...codes.map((code) => code + 97))]);
    expect(hunted('s=>s=="a"', words, "s=>!!{a:1}[s]").suspects).toEqual([["constructor"]]);
  });
});
