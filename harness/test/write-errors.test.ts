import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { GOLF, startGolf, sumPuzzle, workspace } from "./workspace.ts";

const onLinux = test.runIf(existsSync("/dev/full"));

function inShell(line, code = "(a,b)=>a+b") {
  const cwd = workspace(sumPuzzle({ a: code }));
  const env = { ...process.env, NODE: process.execPath, GOLF };
  return spawnSync("sh", ["-c", `golf() { "$NODE" "$GOLF" "$@"; }; ${line}`], { cwd, env, encoding: "utf8" });
}

onLinux.each(["answer sum", "answer sum --raw", "check --runs 0", "show sum", "watch", "--help", "--version"])(
  "golf %s fails when its output cannot be written",
  (command) => {
    expect(inShell(`golf ${command} >/dev/full`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^golf: cannot write to standard output: ENOSPC.*\n$/),
    });
  },
);

onLinux("output that is cut short is an error", () => {
  expect(inShell("ulimit -f 1; golf show sum >shown.txt", `(a,b)=>"${"x".repeat(5000)}"`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("EFBIG"),
  });
});

onLinux("a lost warning is an error, and the result is still printed", () => {
  expect(inShell("golf answer sum --tio 2>/dev/full", "(a,b)=>a+b??0")).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("13 bytes"),
  });
});

test("a reader may close the pipe early", async () => {
  const { child, done } = startGolf(workspace(sumPuzzle({ a: "(a,b)=>a+b" })), "answer", "sum");
  child.stdout.destroy();
  expect(await done).toMatchObject({ status: 0, stderr: "" });
});
