import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { golf, REPOSITORY, readFile, startGolf, workspace } from "./workspace.ts";

/** The lines in order, with anything between them and in place of each `…`. */
function patternFor(shown) {
  const pieces = shown.split(/[\n…]/).filter(Boolean);
  return new RegExp(pieces.map((piece) => piece.replace(/[^\w\s]/g, "\\$&")).join(".*"), "s");
}

// A console block holds commands with their output, or more of what `golf watch` prints. Any other block is a file,
// named by the words before it.
test("the tutorial works as written", async () => {
  const root = workspace({});
  const blocks = readFile(REPOSITORY, "docs/tutorial.md").matchAll(/(?:`([^`\n]+)`:\n\n)?^(`{3,})(\w+)\n(.*?)^\2$/gms);
  const commands = [];
  let watcher: ReturnType<typeof startGolf>;
  const watcherShows = (shown) =>
    vi.waitFor(() => expect(watcher.output.stdout).toMatch(patternFor(shown)), { timeout: 60_000 });
  for (const [, path, , language, body] of blocks) {
    if (language !== "console") writeFileSync(join(root, path), body);
    else if (!body.startsWith("$ ")) await watcherShows(body);
    for (const step of language === "console" ? body.split(/^\$ golf /m).slice(1) : []) {
      const [line, ...shown] = step.split("\n");
      const args = line.split(" ");
      commands.push(args[0]);
      if (args[0] === "watch") {
        watcher = startGolf(root, ...args);
        onTestFinished(() => (watcher.child.kill() ? watcher.done.then(() => {}) : undefined));
        await watcherShows(shown.join("\n"));
        continue;
      }
      const { status, stdout } = await golf(root, ...args);
      expect([line, status]).toEqual([line, stdout.includes("FAIL") ? 1 : 0]);
      expect(stdout).toMatch(patternFor(shown.join("\n")));
    }
  }
  expect(commands).toEqual(["new", "watch", "best", "run", "show", "minify", "answer"]);
});

test("every command has help with an example, an npm script, and its flags in the manual", async () => {
  const manual = readFile(REPOSITORY, "docs/commands.md");
  const { scripts } = JSON.parse(readFileSync(join(REPOSITORY, "package.json"), "utf8"));
  const listing = (await golf(REPOSITORY, "--help")).stdout.split("Commands:")[1];
  const names = listing.match(/(?<=^ {2})(?!help)[a-z]+/gm);
  expect(names).toContain("watch");
  for (const name of names) {
    const { status, stdout } = await golf(REPOSITORY, name, "--help");
    const section = manual.split(/^## /m).find((part) => part.startsWith(`golf ${name}\n`));
    const flags = stdout.match(/(?<=^ {2})--(?!runs|seed)[\w-]+/gm) ?? [];
    expect([status, stdout]).toEqual([0, expect.stringContaining(`  $ golf ${name} `)]);
    expect(flags.filter((flag) => !section.includes(flag))).toEqual([]);
    expect(scripts[name]).toContain(`golf -- ${name}`);
  }
});

test("the README's leaderboard lists every build with its true size", async () => {
  const { stdout } = await golf(REPOSITORY, "check", "--json", "--runs", "0");
  const actual = JSON.parse(stdout).results.map(({ puzzle, variant, kind, bytes }) => [puzzle, variant, kind, bytes]);
  const readme = readFile(REPOSITORY, "README.md");
  const listed = [...readme.matchAll(/^### (\S+)\n\n((?:\|.*\n)+)/gm)].flatMap(([, puzzle, table]) =>
    [...table.matchAll(/^\| [\d-] \| (\S+) \| (\w+) \| (\d+)/gm)].map(([, variant, kind, bytes]) =>
      [puzzle, variant, kind, bytes].join().replaceAll("\\", ""),
    ),
  );
  expect(listed.sort()).toEqual(actual.map(String).sort());
  for (const [, variant, bytes] of readme.matchAll(/^ {2}pass +(\S+) +([\d,]+) bytes/gm)) {
    expect(listed).toContainEqual(expect.stringMatching(`^chess-fen,${variant},\\w+,${bytes.replace(",", "")}$`));
  }
});

test("links between pages lead somewhere, and the architecture page names every folder", () => {
  for (const page of ["README.md", ...readdirSync(join(REPOSITORY, "docs")).map((name) => `docs/${name}`)]) {
    for (const [link, path, anchor] of readFile(REPOSITORY, page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      expect(existsSync(join(REPOSITORY, target)), `${page}: ${link}`).toBe(true);
      const headings = readFile(REPOSITORY, target).toLowerCase().replaceAll(" ", "-");
      if (anchor) expect(headings, `${page}: ${link}`).toContain(`#-${anchor}\n`);
    }
  }
  const named = readFile(REPOSITORY, "docs/architecture.md").match(/(?<=^\| `)\w+(?=\/`)/gm);
  expect([...named, "dist"].sort()).toEqual(
    readdirSync(join(REPOSITORY, "harness"))
      .filter((name) => name !== ".bench")
      .sort(),
  );
});
