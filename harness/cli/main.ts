import { Command, CommanderError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { DEFAULTS, RANGES } from "../api/ranges.ts";
import { messageOf, UserError } from "../core/error.ts";
import { SITE_NAMES } from "../core/sites/index.ts";
import { exitOnSignals } from "./interrupt.ts";
import { example, nonEmpty, numberBetween, runsOption, seedOption, withReadingFlags } from "./options.ts";
import { failOnWriteErrors, printExactly, warn } from "./output.ts";

const golf = new Command("golf")
  .description("Check, rank, shorten and post JavaScript code-golf answers. The workspace is the current folder.")
  .configureOutput({ writeOut: printExactly })
  .version(manifest.version)
  .configureHelp({ subcommandTerm: (command) => command.name() })
  .addHelpText(
    "after",
    example("golf new digit-sum --from challenge.txt", "golf watch digit-sum", "golf answer digit-sum"),
  )
  .exitOverride();

// Each command is imported when it runs, so that none pays for another's libraries.

withReadingFlags(
  golf
    .command("new")
    .description("start a puzzle, with the examples of a copied challenge")
    .argument("<puzzle>", "a name for its files")
    .option(
      "--from <source>",
      "a copied page, Competitive Companion's JSON, a folder of tests, or - for standard input",
      nonEmpty,
    )
    .addOption(new Option("--site <site>", "whose rules apply (default: as the source suggests)").choices(SITE_NAMES))
    .addOption(new Option("--io <io>", "how an answer gets its input").choices(["function", "stdin", "args"])),
)
  .addHelpText("after", example("golf new digit-sum --from challenge.txt", "golf new abc045-b --from test/"))
  .action(async (name, options) => (await import("./new.ts")).newPuzzle(name, options));

golf
  .command("watch")
  .description("check on every save, and remember each new best")
  .argument("[puzzle]", "the puzzle to watch (default: all)")
  .addOption(runsOption())
  .addOption(seedOption())
  .addHelpText("after", example("golf watch card-game"))
  .action(async (name, options) => (await import("./watch.ts")).watch(name, options));

golf
  .command("best")
  .description("get back a best that golf watch remembered")
  .argument("<puzzle>")
  .option("--save <name>", "write it as a new variant instead of printing it")
  .option("--bytes <n>", "the one of this size (default: the shortest)", numberBetween(0, 1e9, "whole number"))
  .addOption(new Option("--list", "list them all").conflicts(["save", "bytes"]))
  .addHelpText("after", example("golf best card-game --save restored"))
  .action(async (name, options) => (await import("./best.ts")).best(name, options));

golf
  .command("run")
  .description("run one variant on one input, beside the reference")
  .argument("<puzzle>")
  .argument("[variant]", "the variant to run (default: the shortest)")
  .argument("[input...]", "arguments, or the lines of standard input (default: what is piped in, or the first example)")
  .option("--example <n>", "use this listed example", numberBetween(1, 1e9, "whole number"))
  .addOption(new Option("--input <file>", "read the input from a file, or - for standard input").conflicts("example"))
  .addHelpText("after", example("golf run chess-fen first e4,d5,exd5", "golf run card-game first < hands.txt"))
  .action(async (name, variant, words, options) => (await import("./run.ts")).run(name, variant, words, options));

golf
  .command("count")
  .description("count bytes and characters as a variant's are counted; needs no workspace")
  .argument("[file...]", "files to count (default: standard input)")
  .option("--json", "print the counts as JSON")
  .addHelpText("after", example("golf count answer.js"))
  .action(async (paths, options) => (await import("./count.ts")).count(paths, options));

golf
  .command("show")
  .description("print a variant indented, with the bytes that each part costs")
  .argument("<puzzle>")
  .argument("[variant]", "the variant to show (default: the shortest)")
  .addHelpText("after", example("golf show chess-fen"))
  .action(async (name, variant) => (await import("./show.ts")).show(name, variant));

golf
  .command("check")
  .description("check every variant against the reference")
  .argument("[puzzle...]", "puzzles to check (default: all)")
  .addOption(runsOption())
  .addOption(seedOption())
  .addOption(
    new Option("--engine <command>", "run on another Node, on Bun or on Deno (--runs then defaults to 100)").implies({
      runs: DEFAULTS.runsOnEngine,
    }),
  )
  .option("--json", "print the results as JSON")
  .addHelpText("after", example("golf check chess-fen --runs 5000", "golf check card-game --engine bun"))
  .action(async (names, options) => (await import("./check.ts")).check(names, options));

golf
  .command("bytes")
  .description("print the leaderboard")
  .argument("[puzzle...]", "puzzles to rank (default: all)")
  .addOption(runsOption())
  .addOption(seedOption())
  .addOption(new Option("--json", "print the rows as JSON").conflicts("markdown"))
  .option("--markdown", "print Markdown tables")
  .addHelpText("after", example("golf bytes card-game --markdown"))
  .action(async (names, options) => (await import("./bytes.ts")).bytes(names, options));

golf
  .command("minify")
  .description("search for a shorter answer that stays right")
  .argument("<puzzle>")
  .option("--from <start>", '"reference" or a variant (default: the shortest that passes, else the reference)')
  .addOption(
    new Option("--time <seconds>", `how long the whole command may take (default: ${DEFAULTS.time})`).argParser(
      numberBetween(...RANGES.time, "number"),
    ),
  )
  .addOption(
    new Option("--steps <n>", "stop after this much work, not by the clock; with --seed, the result repeats")
      .argParser(numberBetween(...RANGES.steps, "whole number"))
      .conflicts("time"),
  )
  .addOption(seedOption())
  .addOption(new Option("--score <unit>", "what to count").choices(["bytes", "chars"]).default("bytes"))
  .option("--stats", "list each strategy's time, candidates and savings")
  .option("--explain", "list the steps from start to result")
  .option("--save <name>", "write the result as a new variant, marked as generated")
  .option("--trust-examples", "try risky rewrites even with no confirmed generator")
  .option("--any-io", "also search other ways of taking input and giving output that the site allows")
  .option("--json", "print the result, its steps and its figures as JSON")
  .addHelpText(
    "after",
    example("golf minify castling --from reference --explain", "golf minify chess-fen --time 60 --save searched"),
  )
  .action(async (name, options) => (await import("./minify.ts")).minify(name, options));

withReadingFlags(
  golf
    .command("formula")
    .description("search for the shortest function that gives a table; needs no workspace")
    .argument("[file]", "an examples.json, or text with lines such as 3 -> 8; - is standard input", "-")
    .addOption(
      new Option("--time <seconds>", "how long the whole command may take")
        .argParser(numberBetween(...RANGES.time, "number"))
        .default(DEFAULTS.time),
    )
    .option("--loose", 'compare with ==, so that "1" and true pass for 1')
    .option("--truthy", "compare only whether outputs are truthy")
    .option("--json", "print the function and its size as JSON"),
)
  .addHelpText("after", example("golf formula table.txt --loose"))
  .action(async (path, options) => (await import("./formula.ts")).formula(path, options));

golf
  .command("answer")
  .description("check a variant and print it ready to paste")
  .argument("<puzzle>")
  .argument("[variant]", "the variant to post (default: the shortest that passes)")
  .addOption(new Option("--raw", "print exactly the counted bytes").conflicts(["post", "tio"]))
  .option("--post", "print a Markdown post even for a site that takes bare code")
  .addOption(new Option("--tio", "link to TIO instead of Attempt This Online").conflicts("link"))
  .option("--no-link", "leave the link out of the post")
  .addOption(new Option("--score <unit>", "what shortest means").choices(["bytes", "chars"]).default("bytes"))
  .option("--copy", "copy to the clipboard instead of printing")
  .addOption(runsOption())
  .addOption(seedOption())
  .addHelpText("after", example("golf answer chess-fen --copy"))
  .action(async (name, variant, options) => (await import("./answer.ts")).answer(name, variant, options));

exitOnSignals();
failOnWriteErrors();

try {
  await golf.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    warn(error instanceof UserError ? error.message : `unexpected error: ${messageOf(error)}`);
    if (process.env.GOLF_DEBUG) console.error(error);
    process.exitCode = 2;
  }
}
