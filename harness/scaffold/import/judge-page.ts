import { shortened } from "../../core/text.ts";
import type { Example } from "../../workspace/examples.ts";
import { ImportError, type Imported, type ImportOptions } from "./imported.ts";
import { headingText, type Line } from "./page.ts";
import { type Body, bodyOf, characterKinds, dataLength, trimmed } from "./sample-body.ts";

type Side = "input" | "output";

const NAMES = {
  input:
    "(?:sample|example) input|input (?:sample|example)|入力例|(?:样例|樣例|範例)(?:输入|輸入)|(?:输入|輸入)(?:样例|樣例|範例)|예제 입력",
  output:
    "(?:sample|example) output|output (?:sample|example)|output for (?:the )?sample input|出力例|(?:样例|樣例|範例)(?:输出|輸出)|(?:输出|輸出)(?:样例|樣例|範例)|예제 출력",
};
/** These also head the description of the format, so they count only with a number or after an "Example" heading. */
const PLAIN_NAMES = { input: "input|入力|输入|輸入", output: "(?:expected )?output|出力|输出|輸出" };
const EXAMPLE_HEADING = /^(examples?|samples?|test ?cases?|サンプル|样例|示例|输入输出样例) ?#?\d*$/i;

const headingPattern = (names: string): RegExp =>
  new RegExp(`^(?:${names})\\s*[#(]?\\s*(\\d*)\\)?[\\s:*]*(?:copy|コピー|复制|복사)?$`, "i");
const PATTERNS = (["input", "output"] as const).flatMap((side) => [
  { side, isPlain: false, pattern: headingPattern(NAMES[side]) },
  { side, isPlain: true, pattern: headingPattern(PLAIN_NAMES[side]) },
]);

interface Heading {
  side: Side;
  /** Empty when it has none. */
  number: string;
  index: number;
}

interface Sample {
  number: string;
  line: number;
  input: Body;
  output?: Body;
}

function findHeadings(lines: Line[], allowsPlain: boolean): Heading[] {
  let isAmongExamples = false;
  return lines.flatMap(({ text }, index) => {
    const heading = headingText(text);
    isAmongExamples ||= allowsPlain && EXAMPLE_HEADING.test(heading);
    return PATTERNS.flatMap(({ side, isPlain, pattern }) => {
      const number = pattern.exec(heading)?.[1];
      return number === undefined || (isPlain && number === "" && !isAmongExamples) ? [] : [{ side, number, index }];
    });
  });
}

function findSamples(lines: Line[], allowsPlain: boolean): Sample[] {
  const headings = findHeadings(lines, allowsPlain);
  const samples: Sample[] = [];
  const waiting = new Map<string, Sample>();
  for (const [at, { side, number, index }] of headings.entries()) {
    const body = bodyOf(lines.slice(index + 1, headings[at + 1]?.index));
    if (side === "input") {
      const sample = { number, line: lines[index]?.number ?? 0, input: body };
      samples.push(sample);
      waiting.set(number, sample);
    } else {
      const sample = waiting.get(number) ?? samples.at(-1);
      if (sample) sample.output ??= body;
    }
  }
  // A table of contents has the headings with nothing under them.
  return samples.filter(({ input, output }) => input.lines.length + (output?.lines.length ?? 0) > 0);
}

const textsOf = (body: Body | undefined): string[] => body?.lines.map(({ text }) => text) ?? [];
const bodiesOf = (samples: Sample[]): Body[] =>
  samples.flatMap(({ input, output }) => (output ? [input, output] : [input]));

const INDENTED = /^( {4}|\t)/;

function blockLength(lines: Line[]): number {
  const end = lines.findIndex(({ text }) => text !== "" && !INDENTED.test(text));
  return end < 0 ? lines.length : end;
}

function cutExplanations(samples: Sample[]): string[] {
  const known = characterKinds(
    samples.flatMap(({ input, output }) => [...textsOf(input), ...textsOf(output).slice(0, 1)]),
  );
  return samples.flatMap(({ input, output }) => {
    if (!output || output.isFenced) return [];
    const isCodeBlock = [input, output].every((body) => INDENTED.test(textsOf(body)[0] ?? ""));
    const length = isCodeBlock ? blockLength(output.lines) : dataLength(output.lines, known);
    const cut = output.lines[length];
    output.lines = trimmed(output.lines.slice(0, length));
    return cut ? [`line ${cut.number} (${shortened(cut.text.trim(), 30)})`] : [];
  });
}

/** Copying adds blank lines at will, so they count only inside fences, and not where they follow every line. */
function dropBlankLines(samples: Sample[], page: Line[]): boolean {
  const isDoubleSpaced = page.every(({ text }, index) => text === "" || !page[index + 1]?.text);
  let hasDropped = false;
  for (const body of bodiesOf(samples).filter(({ isFenced }) => !isFenced || isDoubleSpaced)) {
    const filled = body.lines.filter(({ text }) => text !== "");
    hasDropped ||= filled.length < body.lines.length && !isDoubleSpaced;
    body.lines = filled;
  }
  return hasDropped;
}

/** Markdown may indent every sample as a code block. */
function dedent(samples: Sample[]): void {
  const bodies = bodiesOf(samples).filter(({ isFenced }) => !isFenced);
  const indent = bodies
    .flatMap(textsOf)
    .reduce((least, text) => (text ? Math.min(least, text.search(/\S/)) : least), Infinity);
  for (const body of bodies) body.lines = body.lines.map((line) => ({ ...line, text: line.text.slice(indent) }));
}

const squeezed = (body: Body | undefined): string => textsOf(body).join("").replace(/[\s`]/g, "");
const heightOf = ({ input, output }: Sample): number => input.lines.length + (output?.lines.length ?? 0);

/** One copy of each sample: the first, unless a later one is the same text with more of its line breaks. */
function bestCopies(samples: Sample[], notes: string[]): Sample[] {
  const kept: Sample[] = [];
  const places = new Map<string, number>();
  for (const sample of samples) {
    const { number, input, output, line } = sample;
    const text = `${squeezed(input)} ${squeezed(output)}`;
    const twin = kept[places.get(text) ?? -1];
    // Without numbers to go by, `1 23` and `12 3` are two samples, and only lost line breaks make a copy.
    const isTwin =
      twin &&
      !(number && twin.number) &&
      (heightOf(twin) !== heightOf(sample) || fileText(twin.input) === fileText(input));
    const place = places.get(`#${number}`) ?? (isTwin ? places.get(text) : undefined) ?? kept.length;
    const earlier = kept[place];
    const isSame =
      squeezed(earlier?.input) === squeezed(input) &&
      (!earlier?.output || squeezed(earlier.output) === squeezed(output));
    if (!earlier || (isSame && heightOf(sample) > heightOf(earlier))) kept[place] = sample;
    else if (squeezed(earlier.input) !== squeezed(input)) {
      notes.push(
        `sample ${number} on line ${line} differs from the one on line ${earlier.line}, which was kept; --lines chooses the lines to read`,
      );
    }
    places.set(text, place);
    if (number) places.set(`#${number}`, place);
  }
  return kept;
}

const fileText = (body: Body): string =>
  textsOf(body)
    .map((text) => `${text}\n`)
    .join("");

/** The samples under a judge's headings. `allowsPlain` also takes a bare "Input" and "Output". */
export function importJudgePage(
  lines: Line[],
  { verbatim }: ImportOptions,
  allowsPlain: boolean,
): Imported | undefined {
  const samples = findSamples(lines, allowsPlain);
  if (!samples.some(({ output }) => output)) return undefined;
  const notes: string[] = [];
  if (!verbatim) {
    const cuts = cutExplanations(samples);
    if (cuts.length > 0) notes.push(`outputs end before ${cuts.slice(0, 5).join(", ")}; --verbatim keeps such text`);
    if (dropBlankLines(samples, lines)) notes.push("blank lines inside samples were dropped; --verbatim keeps them");
  }
  dedent(samples);
  const examples = bestCopies(samples, notes).map(({ input, output, line }, index): Example => {
    if (!output) notes.push(`the sample on line ${line} has no output, so the reference will supply it`);
    return { name: `sample-${index + 1}`, input: fileText(input), ...(output && { output: fileText(output) }) };
  });
  return { io: "stdin", examples, source: "the page's samples", notes };
}

/** Throws if the page has samples whose headings no longer stand on lines of their own. */
export function refuseFlattenedSamples(lines: Line[]): void {
  const [input, output] = [NAMES.input, NAMES.output].map((names) => new RegExp(names, "i")) as [RegExp, RegExp];
  const flattened = lines.find(({ text }) => input.test(text) && output.test(text));
  if (flattened)
    throw new ImportError(
      `line ${flattened.number} holds samples whose line breaks are lost; copy the page again as text`,
    );
}
