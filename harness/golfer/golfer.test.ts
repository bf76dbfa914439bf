import { describe, expect, test } from "vitest";
import { Random } from "../core/random.ts";
import { USUAL_LIMITS } from "../core/sites/site.ts";
import { FAILED } from "../metering/host.ts";
import { HOOK_NAMES } from "../metering/instrument.ts";
import { Golfer } from "./golfer.ts";
import { createRepertoire } from "./repertoire.ts";

const TERMS = { io: "function", site: "cgcc", compare: {}, limits: USUAL_LIMITS };

/** A strategy that swaps one text for another. */
const swap = (name, from, to, safety = "tested") => ({
  name,
  safety,
  find: ({ code }) =>
    code.includes(from) ? [{ start: code.indexOf(from), end: code.indexOf(from) + from.length, text: to }] : [],
});
const NOTHING = swap("nothing", "\0", "");
const EMPTY = { tidying: [], restructuring: [], polishing: [], entangling: [], moves: [], escapes: [], plainer: [] };

/** A search on the numbers below `cases`, whose clock moves only as its host runs code. */
function search(
  start,
  strategies,
  { cases = 2000, msPerRun = () => 0.01, pins = [], safeOnly = false, inputOf = (n) => n, ...more } = {},
) {
  let now = 0;
  const host = {
    runsFunctions: true,
    toleratesErrors: false,
    repair() {},
    load(source, hooks) {
      const answer = new Function(HOOK_NAMES, source)(hooks.step, hooks.size, hooks.code, hooks.probe);
      const run = (input) => {
        now += msPerRun(source);
        try {
          return answer(...input);
        } catch {
          return FAILED;
        }
      };
      return { reset() {}, run };
    },
  };
  const right = new Function(`return ${start}`)();
  const golfer = new Golfer({
    terms: TERMS,
    start,
    host,
    pool: Array.from({ length: cases }, (_, n) => ({ input: [inputOf(n)], expected: right(inputOf(n)), size: 5 })),
    repertoire: { ...EMPTY, opening: NOTHING, finishing: NOTHING, renaming: NOTHING, ...strategies },
    clock: () => now,
    random: new Random(1),
    sizeOf: ({ length }) => length,
    onRun() {},
  });
  const plan = {
    starts: [[{ code: start, size: start.length, rule: "start" }]],
    pins,
    safeOnly,
    isComplete: true,
    ...more,
  };
  let trials = [1, 2, 3].map((index) => ({ trial: [index], needsFreshStart: false }));
  const round = (budget = { steps: 500 }, task = {}) => {
    const reply = golfer.round({ type: "round", plan, budget, trials, rejected: [], leaders: [], ...task });
    trials = [];
    return { ...reply, code: reply.confirmed?.at(-1).code, rules: reply.confirmed?.slice(1).map(({ rule }) => rule) };
  };
  const timed = (ms, confirms = "last") =>
    round({ searchUntil: now + ms, endBy: now + 2 * ms, confirms, mostConfirmMs: ms });
  return { round, timed, now: () => now };
}

describe("the scheduler", () => {
  const strategies = {
    tidying: [swap("plus", "+0", "", "safe")],
    polishing: [swap("wrong", "n*2", "n"), swap("times", "*1", "")],
  };

  test("keeps each strategy's time, candidates, acceptances and bytes", () => {
    const { round, now } = search("n=>n*2*1+0", strategies);
    const before = now();
    const { code, accounts } = round();
    const byName = Object.fromEntries(accounts.map((account) => [account.name, account]));
    expect(code).toBe("n=>n*2");
    expect(byName.plus).toMatchObject({ candidates: 1, accepted: 1, saved: 2 });
    expect(byName.wrong).toMatchObject({ accepted: 0, saved: 0, ms: expect.toSatisfy((ms) => ms > 0) });
    expect(accounts.reduce((sum, { ms }) => sum + ms, 0)).toBeCloseTo(now() - before, 1);
  });

  test("uses only safe strategies when it is told to", () => {
    expect(search("n=>n*2*1+0", strategies, { safeOnly: true }).round().code).toBe("n=>n*2*1");
  });

  test("gives each escape its share of the steps, and stops at its time", () => {
    const spent = { small: 0, large: 0 };
    const escapeOf = (name, share) => {
      const find = (_, insight) => {
        spent[name] += 50;
        insight.spend(50);
        insight.mayPass([{ start: 3, end: 4, text: "1" }]);
        return [];
      };
      return { strategy: { name, safety: "blind", find }, share, mostGrowth: 0, isForSmallCode: false };
    };
    const { timed, now } = search("n=>n*2", { ...strategies, escapes: [escapeOf("small", 0.2), escapeOf("large", 2)] });
    const before = now();
    expect(timed(5, "never")).toMatchObject({ isIdle: false, confirmed: undefined });
    expect(now() - before).toBeCloseTo(5, 0);
    expect(spent.small / (spent.small + spent.large)).toBeCloseTo(0.2, 1);
  });

  test("says when there is nothing left to try", () => {
    expect(search("n=>n*2", {}).timed(1000)).toMatchObject({ isIdle: true, code: "n=>n*2" });
  });
});

test("a restart takes a structure that the first descent had closed off", () => {
  const strategies = {
    polishing: [swap("greedy", "n+n+n+n", "n*3+n"), swap("fold", "(n+n)*2", "n*4")],
    // It uses up the steps that would go to hops, so that only a restart can regroup.
    escapes: [{ strategy: { ...NOTHING, find: (_, insight) => insight.spend(10) ?? [] }, share: 2, mostGrowth: 0 }],
    restructuring: [swap("regroup", "n+n+n+n", "(n+n)*2")],
  };
  const { code, rules } = search("n=>n+n+n+n", strategies).round();
  expect([code, rules.join()]).toEqual(["n=>n*4", "regroup,fold"]);
});

test("restructurings are tried one upon another, though each of the first ones only adds bytes", () => {
  const forms = ["n+n+n+n", "n+n+n+n+0", "n+n+n+n+0*1", "n+n+n+n+0*1*1", "n+n+n+n+0*1*1*1", "n*4"];
  const find = ({ code }) => {
    const next = forms[forms.indexOf(code.slice(3)) + 1];
    return next ? [{ start: 3, end: code.length, text: next }] : [];
  };
  const strategies = {
    restructuring: [{ name: "next", safety: "tested", find }],
    escapes: [{ strategy: { ...NOTHING, find: (_, insight) => insight.spend(10) ?? [] }, share: 2, mostGrowth: 0 }],
  };
  expect(search("n=>n+n+n+n", strategies).round().code).toBe("n=>n*4");
});

test("a slow trial is kept from most candidates, and still catches the one that it is needed for", () => {
  const start = "n=>{for(var s=0,i=n;i--;)s++;return s*(n==1777?2:1)+0}";
  const strategies = { tidying: [swap("plus", "+0}", "}"), swap("rash", "*(n==1777?2:1)", "")] };
  const trials = [1, 2, 3, 4, 5, 6, 1777].map((index) => ({ trial: [index], needsFreshStart: false }));
  const { code, accounts, counterexamples } = search(start, strategies).round(undefined, { trials });
  expect(accounts.find(({ name }) => name === "rash").accepted).toBe(1);
  expect([code, counterexamples]).toEqual([start.replace("+0}", "}"), []]);
});

describe("invention", () => {
  const invented = (start, options) => {
    const { escapes, tidying } = createRepertoire();
    return search(start, { escapes: [{ ...escapes[0], share: 2 }], tidying }, options).round({ steps: 6000 }).code;
  };

  test("finds a closed form for a loop", () => {
    const code = invented("n=>{for(var s=0,i=n;i;i--)s+=6*i-1;return s}", { cases: 300 });
    expect(code.length).toBeLessThanOrEqual("n=>n*(3*n+2)".length);
  });

  test("finds a formula for a table inside a program", () => {
    const code = invented('n=>[n,n+1].map(k=>"abcdefg"[k%7]).map(c=>({a:3,b:1,c:4,d:1,e:5,f:0,g:2})[c])');
    expect(code).not.toContain("a:3");
  });

  test("fits a formula to a few inputs only if there are no others", () => {
    const start = "n=>{for(var k=0;n>1;k++)n=n%2?3*n+1:n/2;return k}";
    expect(invented(start, { cases: 5 })).not.toContain("for");
    expect(invented(start, { cases: 5, hasOnlyExamples: true })).toContain("for");
  });

  test("finds a regular expression for a test of text", () => {
    const inputOf = (n) => (n * 7919).toString(36);
    expect(invented("s=>[...s].some((c,i)=>s.indexOf(c)<i)", { inputOf })).toBe("s=>/(.).*\\1/.test(s)");
  });
});

describe("after a counterexample", () => {
  const start = "n=>(n==1777?0:n)*1+0";
  const strategies = { tidying: [swap("rash", "(n==1777?0:n)", "n")], polishing: [swap("plus", "+0", "")] };

  test("the step that it exposes is undone, the later ones are kept, and other searches are told", () => {
    const { code, rules, counterexamples, confirmedOn } = search(start, strategies).round();
    expect([code, rules, confirmedOn]).toEqual(["n=>(n==1777?0:n)*1", ["plus"], 2000]);
    expect(counterexamples).toMatchObject([{ trial: [1777] }]);
  });

  test("a result that an audit rejects is given up", () => {
    const { round } = search(start, strategies, { cases: 100 });
    expect(round().code).toBe("n=>n*1");
    expect(round(undefined, { rejected: ["n=>n*1"] }).code).not.toBe("n=>n*1");
  });

  test("none is needed where the rare part is pinned", () => {
    expect(search(start, strategies, { cases: 100, pins: [["n==1777", "0"]] }).round().code).toBe("n=>(n==1777?0:n)*1");
  });
});

test("a pinned part keeps the values that flow into it", () => {
  const start = "(n,k=n*5)=>n<0?k:n";
  const tidying = [swap("starve", "k=n*5", "k")];
  expect(search(start, { tidying }).round().code).toBe("(n,k)=>n<0?k:n");
  expect(search(start, { tidying }, { pins: [["n<0", "k"]] }).round().code).toBe(start);
});

test("an eval that there would be no time to confirm is left out", () => {
  const start = "n=>{for(var s=0,i=3;i--;)s+=n;return s}";
  const { finishing } = createRepertoire();
  const resultAt = (evalMs) =>
    search(start, { finishing }, { msPerRun: (source) => (source.includes("eval") ? evalMs : 0.01) }).timed(1000);
  expect(resultAt(0.02)).toMatchObject({ code: expect.stringContaining("eval("), confirmedOn: 2000 });
  expect(resultAt(3)).toMatchObject({ code: start, confirmedOn: 2000 });
});

test("a strategy can ask what an expression and its neighbours were", () => {
  let seen: unknown;
  const find = (tree, insight) => {
    seen ??= insight.observe(tree.all("BinaryExpression")[0], ["n"]);
    return [];
  };
  search("n=>n/2", { tidying: [{ name: "curious", safety: "tested", find }] }, { cases: 10 }).round();
  expect(seen).toMatchObject({ types: new Set(["number"]), range: { min: 0, max: 4.5, isWhole: false } });
  expect(seen.values).toEqual(seen.companions.map(([n]) => n / 2));
});
