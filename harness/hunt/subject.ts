import type { Input } from "../core/case.ts";
import type { Io } from "../core/sites/site.ts";
import { weightOf } from "../core/weight.ts";
import { FAILED, type Host, type Loaded } from "../metering/host.ts";
import { instrument } from "../metering/instrument.ts";
import { Meter } from "../metering/meter.ts";
import { answerScript } from "../syntax/function-answer.ts";
import { parseScript, tryParse } from "../syntax/parse.ts";
import { type Site, withProbes } from "./sites.ts";
import { Tracer } from "./tracer.ts";

/** The longest string or list that a run may make. */
const LONGEST = 2 ** 22;

/** Words are looked for in values up to this weight. */
const HEAVIEST_TEXT = 2000;

const textOf = (value: unknown): string =>
  typeof value === "string"
    ? value.slice(0, HEAVIEST_TEXT)
    : Array.isArray(value) && weightOf(value, HEAVIEST_TEXT) <= HEAVIEST_TEXT
      ? value.map(textOf).join(" ")
      : "";

export interface Run {
  /** The result or the output, or `FAILED`. */
  output: unknown;
  steps: number;
  /** The lengths of the strings and lists that it built or gave to built-ins, whose steps are not counted. */
  sizes: number;
  /** It was stopped for its steps or its sizes, and so says nothing about what is right. */
  isCutShort: boolean;
}

/** An answer with probes in it. Each run is a first call. */
export class Subject {
  readonly code: string;
  readonly sites: Site[] = [];
  readonly tracer: Tracer;
  private readonly meter = new Meter();
  private readonly loaded: Loaded | undefined;

  constructor(code: string, io: Io, host: Host) {
    this.code = tryParse(code) ? code : answerScript(code);
    const probed = tryParse(this.code) ? withProbes(this.code, this.sites) : undefined;
    this.tracer = new Tracer(this.sites);
    const source = probed === undefined ? undefined : instrument(probed, parseScript(probed), io === "function");
    this.loaded =
      source === undefined ? undefined : host.load(source, { ...this.meter.hooks, probe: this.tracer.probe });
  }

  get lastCall(): Loaded["lastCall"] {
    return this.loaded?.lastCall;
  }

  run(input: Input, mostSteps: number, flipped?: number, seed?: number): Run {
    const { meter, loaded } = this;
    this.tracer.begin(flipped);
    meter.stepsLeft = mostSteps;
    meter.sizes = 0;
    meter.longest = Math.min(LONGEST, mostSteps * 10);
    loaded?.reset();
    const output = loaded ? loaded.run(input, seed) : FAILED;
    this.tracer.noteWordsIn(() => textOf(input) + textOf(output));
    const isCutShort = meter.stepsLeft < 0;
    return {
      output: isCutShort ? FAILED : output,
      steps: mostSteps - Math.max(0, meter.stepsLeft),
      sizes: meter.sizes,
      isCutShort,
    };
  }
}
