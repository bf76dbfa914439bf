import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { answerOf, doublePuzzle, golf, minified, REPOSITORY, readFile, sumPuzzle, workspace } from "./workspace.ts";

/** A project with the package unpacked from a real tarball, beside only the declared dependencies. No registry is needed. */
function installed(files = {}) {
  const manifest = JSON.parse(readFile(REPOSITORY, "package.json"));
  // Without its scripts, since a build would rewrite the files that other tests are running.
  const source = workspace({
    "package.json": { ...manifest, scripts: {} },
    ".gitignore": readFile(REPOSITORY, ".gitignore"),
  });
  for (const path of manifest.files) cpSync(join(REPOSITORY, path), join(source, path), { recursive: true });
  const tarball = execFileSync("npm", ["pack", "--silent"], { cwd: source, encoding: "utf8" }).trim();
  const project = workspace({ "package.json": { type: "module" }, ...files });
  const home = join(project, "node_modules", manifest.name);
  mkdirSync(home, { recursive: true });
  execFileSync("tar", ["-xzf", join(source, tarball), "-C", home, "--strip-components=1"]);
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(project, "node_modules", name)), { recursive: true });
    symlinkSync(join(REPOSITORY, "node_modules", name), join(project, "node_modules", name));
  }
  return { project, golf: join(home, manifest.bin.golf) };
}

/** Runs a module that uses the library, and gives what it passes to `done`. It must print nothing, and end by itself. */
function usingLibrary(root, body) {
  const script = `import { spawnSync } from "node:child_process";
    import { readdirSync, writeFileSync } from "node:fs";
    import { check, count, minify } from "golf-workbench";
    const workspace = ${JSON.stringify(root)};
    const failure = (call) => call.then(() => "no error", (error) => error.message);
    const value = await (async () => { ${body} })();
    const { stdout, pid } = spawnSync("ps", ["-eo", "pid=,ppid="], { encoding: "utf8" });
    const children = stdout.trim().split("\\n").map((row) => row.trim().split(/ +/).map(Number));
    const left = [
      ...children.filter(([id, parent]) => parent === process.pid && id !== pid),
      ...process.getActiveResourcesInfo().filter((kind) => kind === "Timeout"),
      ...readdirSync(process.env.TMPDIR),
      ...process.listeners("exit").filter(({ name }) => name === "endEverything"),
    ];
    writeFileSync("result.json", JSON.stringify({ value, left }));`;
  const { project } = installed({ "main.js": script });
  const env = { ...process.env, TMPDIR: workspace({}) };
  const { status, stdout, stderr } = spawnSync(process.execPath, ["main.js"], { cwd: project, encoding: "utf8", env });
  expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: "", stderr: "" });
  const { value, left } = JSON.parse(readFile(project, "result.json"));
  expect(left).toEqual([]);
  return value;
}

describe("the library, from a tarball", () => {
  test("gives what the commands print, also for calls at the same time", async () => {
    const files = {
      ...sumPuzzle({ right: "(a, b) => a + b", wrong: "(a,b)=>a|b" }),
      ...doublePuzzle({ a: "print(1)" }),
    };
    const [checked, shortened, counted] = usingLibrary(
      workspace(files),
      `return Promise.all([
        check({ workspace, runs: 0, seed: 1 }),
        minify({ workspace, puzzle: "sum", from: "right", steps: 4000, seed: 1 }),
        count("\\ufeffé😀\\r\\n1\\r\\n"),
      ]);`,
    );
    const root = workspace(files);
    const untimed = ({ searchMs, stats, stderr, ...rest }) => rest;
    expect(checked).toEqual(JSON.parse((await golf(root, "check", "--json", "--runs", "0", "--seed", "1")).stdout));
    expect(untimed(shortened)).toEqual(untimed(await minified(root, "sum", "--from", "right")));
    expect([shortened.bytes, counted]).toEqual([9, { bytes: 8, chars: 4, crlfBytes: 9 }]);
  });

  test("throws errors that name the cause", () => {
    const messages = usingLibrary(
      workspace(sumPuzzle({ wrong: "a=>a" })),
      `return [
        await failure(check({})),
        await failure(check({ workspace: workspace + "/nowhere" })),
        await failure(check({ workspace, puzzles: ["sun"] })),
        await failure(check({ workspace, run: 5 })),
        await failure(minify({ workspace, puzzle: "sum", time: -1 })),
        await failure(minify({ workspace, puzzle: "sum", time: 1, steps: 1 })),
        await failure(minify({ workspace, puzzle: "sum", from: "wrong" })),
        await failure(minify({ workspace, puzzle: "sum", onProgress() { throw new Error("mine"); } })),
      ];`,
    );
    const causes = [
      /"workspace" is missing/,
      /nowhere: no such folder/,
      /did you mean "sum"/,
      /unknown key "run"/,
      /"time"/,
      /"steps"/,
      /cannot start from wrong/,
      /^mine$/,
    ];
    expect(messages).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  });

  test("stops on a signal", () => {
    const [stopped, early, code] = usingLibrary(
      workspace(sumPuzzle({ loop: "(a,b)=>{for(;;);}" }, { limits: { timeMs: 600_000 } })),
      `const [checking, searching] = [new AbortController(), new AbortController()];
      setTimeout(() => checking.abort(new Error("enough")), 1500);
      const onProgress = ({ size }) => size === 9 && searching.abort();
      return [
        await failure(check({ workspace, signal: checking.signal })),
        await failure(minify({ workspace, puzzle: "sum", signal: checking.signal })),
        (await minify({ workspace, puzzle: "sum", from: "reference", time: 600, signal: searching.signal, onProgress })).code,
      ];`,
    );
    expect([stopped, early, answerOf(code)(2)(3)]).toEqual(["enough", "enough", 5]);
  });

  test("has type declarations", () => {
    const compilerOptions = { strict: true, module: "nodenext", noEmit: true, types: [] };
    const source = `import { check, count } from "golf-workbench";
      export const sizes: number[] = [count("").bytes, ...(await check({ workspace: "." })).results.map(({ bytes }) => bytes)];
      check({ runs: 1 });`;
    const { project } = installed({ "tsconfig.json": { compilerOptions, files: ["use.ts"] }, "use.ts": source });
    const { stdout } = spawnSync(join(REPOSITORY, "node_modules/.bin/tsc"), { cwd: project, encoding: "utf8" });
    expect(stdout.match(/use\.ts\(\d+/g)).toEqual(["use.ts(3"]);
    expect(stdout).toContain("'workspace' is missing");
  });
});

test("the packed files check a workspace that has no node_modules", () => {
  const cwd = workspace({
    "golfed/fizz-buzz/a.js":
      'for(n=require("fs").readFileSync(0),i=0;i++<n;)console.log((i%3?"":"Fizz")+(i%5?"":"Buzz")||i)',
  });
  cpSync(join(REPOSITORY, "harness/bench/corpus"), cwd, { recursive: true });
  const command = installed().golf;
  const run = (...args) => execFileSync(process.execPath, [command, ...args], { cwd, encoding: "utf8", stdio: "pipe" });
  const { ok, results } = JSON.parse(run("check", "--json", "--runs", "10", "--seed", "1"));
  expect([ok, new Set(results.map(({ puzzle }) => puzzle)).size]).toEqual([true, 12]);
  expect(run("answer", "fizz-buzz", "--post", "--runs", "0")).toContain("ato.pxeger.com");
});
