import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { doublePuzzle, golf, readFile, startGolf, sumPuzzle, workspace } from "./workspace.ts";

/** `see` waits for output that follows the last save. */
function watching(root, ...args) {
  const { child, output, done } = startGolf(root, "watch", "--seed", "1", ...args);
  onTestFinished(async () => {
    child.kill();
    await done;
  });
  let read = 0;
  return {
    save(path, content) {
      read = output.stdout.length;
      writeFileSync(join(root, path), content);
    },
    see: (pattern) =>
      vi.waitFor(() => expect(output.stdout.slice(read)).toMatch(pattern), { timeout: 60_000, interval: 5 }),
    stop() {
      child.kill("SIGINT");
      return done;
    },
  };
}

const A = "golfed/sum/a.js";

test("each save gets a verdict and a change in size, and a best survives a bad edit", async () => {
  const root = workspace(sumPuzzle({ a: "(a,b)=>a + b" }));
  const { save, see, stop } = watching(root, "sum");
  await see(/pass {2}sum\/a {2}12 bytes {2}2 examples\npass .*1,000 generated inputs\nbest .*12 bytes/);
  save(A, "a=>b=>a+b\n");
  await see(/9 bytes \(-3\).*best .*9 bytes/s);
  save(A, "a=>b=>a|b");
  await see(/pass .*9 bytes \(same\).*\nFAIL .*wrong answer\n +assuming .*curried.*\n +call .*\n +input/);
  save(A, "a=>3");
  await see(/FAIL .*4 bytes \(-5\) +wrong answer/);
  expect((await stop()).status).toBe(0);
  expect((await golf(root, "best", "sum")).stdout).toBe("a=>b=>a+b");
  expect((await golf(root, "best", "sum", "--bytes", "12")).stdout).toBe("(a,b)=>a + b");
  expect((await golf(root, "best", "sum", "--save", "a")).status).toBe(2);
  await golf(root, "best", "sum", "--save", "back");
  expect([readFile(root, A), readFile(root, "golfed/sum/back.js")]).toEqual(["a=>3", "a=>b=>a+b\n"]);
  expect((await golf(root, "answer", "sum")).stdout).toContain("<s>12</s> 9 bytes");
});

test("a best is remembered even when the next save comes before its full check", async () => {
  const root = workspace(sumPuzzle({ a: "(a,b)=>a + b" }));
  const { save, see } = watching(root);
  await see(/best/);
  save(A, "a=>b=>a+b");
  await see(/9 bytes/);
  save(A, "a=>");
  await see(/syntax error/);
  await vi.waitFor(() => expect(readFile(root, "golfed/sum/bests.json")).toContain("a=>b=>a+b"), { timeout: 60_000 });
});

test("half-written files, saves by rename, endless loops and new variants do not stop it", async () => {
  const root = workspace(doublePuzzle({ a: "for(;;);" }, { limits: { timeMs: 600_000 } }));
  const { save, see } = watching(root);
  const code = 'console.log(require("fs").readFileSync(0)*2)';
  await see(/Watching/);
  save("golfed/double/a.js", Buffer.from("'é'").subarray(0, 2));
  await see(/problem: golfed\/double\/a.js: not valid UTF-8/);
  save("golfed/double/a.js", code.slice(0, 20));
  await see(/syntax error/);
  for (const padding of [";;", ";"]) {
    save("golfed/double/.a.js.tmp", code + padding);
    renameSync(join(root, "golfed/double/.a.js.tmp"), join(root, "golfed/double/a.js"));
    await see(`pass  double/a  ${code.length + padding.length} bytes`);
  }
  save("golfed/double/b.js", code);
  await see(/pass {2}double\/b .*generated/);
});

test("a broken reference or puzzle is named, and checking goes on", async () => {
  const files = sumPuzzle({ a: "(a,b)=>a + b" });
  const root = workspace({ ...files, "reference/sum.ts": "export default (" });
  const { save, see } = watching(root, "sum");
  await see(/problem: reference\/sum.ts:1:\d+.*\npass .*2 examples/);
  save(A, "a=>b=>a|b");
  await see(/best .*9 bytes/);
  await vi.waitFor(() => expect(readFile(root, "golfed/sum/bests.json")).toContain("a + b"), { timeout: 60_000 });
  save("cases/sum/puzzle.json", "{");
  await see(/problem: cases\/sum\/puzzle.json: not valid JSON/);
  save("reference/sum.ts", files["reference/sum.ts"]);
  save("cases/sum/puzzle.json", JSON.stringify(files["cases/sum/puzzle.json"]));
  await see(/best of 9 bytes fails now.*FAIL/s);
  expect((await golf(root, "best", "sum")).stdout).toBe("(a,b)=>a + b");
  expect((await golf(root, "best", "sum", "--list")).stdout).toMatch(/9 +9 +a .*failed a later check/);
});
