import { isUtf8 } from "node:buffer";
import { format, types } from "node:util";
import vm from "node:vm";
import type { Limits } from "../../core/sites/site.ts";
import type { Channel } from "../../core/terms.ts";
import { ANSWER_FILE, type Outcome } from "../outcome.ts";
import { looksAtPrototypes } from "../real-node.ts";
import { TermCounter } from "../term-counter.ts";
import { ProgramRun } from "./program-run.ts";
import { NODE_GLOBALS, Realm } from "./realm.ts";
import { BORROWED_GLOBALS } from "./realm-seal.ts";
import { StdinModel } from "./stdin-model.ts";

export type CompiledProgram = (...args: unknown[]) => unknown;

const MODULE_PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];
const STREAM_BUFFER_BYTES = 16_384;

/** Promises, dynamic imports and their rejections need Node's real event loop. */
export function needsEventLoop(code: string): boolean {
  return /\b(async|await|import|Promise)\b/.test(code);
}

/**
 * The fast path: the small part of Node that golfed programs use, in a realm that serves many runs. Touching any other
 * part ends the run as unmodelled, so the model is either right or silent.
 */
export class NodeModel {
  readonly realm = new Realm();
  private readonly limits: Limits;
  private readonly channel: Channel | undefined;
  /** The code could tell that a Buffer is of another realm. */
  private isCurious = false;
  private run = new ProgramRun(0);
  private input = new StdinModel("", () => this.run.giveUp(), true);
  private timers: { at: number; fire: () => void }[] = [];
  private now = 0;

  private readonly opaque = this.only({});
  private readonly stdin: object = this.only({
    ...this.emitter("stdin", () => this.stdin),
    fd: 0,
    some: (visitor: unknown) => this.visit("some", visitor),
    forEach: (visitor: unknown) => this.visit("forEach", visitor),
    setEncoding: (encoding: BufferEncoding) => {
      this.input.setEncoding(encoding);
      return this.stdin;
    },
    resume: () => {
      this.input.claim("data");
      return this.stdin;
    },
  });
  private readonly stdout = this.only({
    fd: 1,
    write: this.bounded(1, (data) => this.write(data) < STREAM_BUFFER_BYTES),
  });
  private readonly lineReader: object = this.only(this.emitter("readline", () => this.lineReader));
  private readonly modules: Record<string, object> = {
    fs: this.only({
      readFileSync: (path: unknown, options: unknown) => this.readFile(path, options),
      writeSync: this.bounded(2, (fd, data) => (fd === 1 ? this.write(data) : this.run.giveUp())),
      writeFileSync: this.bounded(2, (fd, data) => void (fd === 1 ? this.write(data) : this.run.giveUp())),
    }),
    readline: this.only({ createInterface: this.bounded(2, (options) => this.createInterface(options)) }),
  };
  private readonly require = this.only(
    Object.assign((name: unknown) => this.requireModule(name), { main: this.opaque }),
  );

  constructor(limits: Limits, channel?: Channel) {
    this.channel = channel;
    this.limits = limits;
    const { realm } = this;
    const log = (...args: unknown[]): void => this.run.write(`${format(...args)}\n`);
    const discard = (...args: unknown[]): void => void format(...args);
    for (const name of [...NODE_GLOBALS, "Promise"]) realm.defineLazily(name, () => this.run.giveUp());
    const globals = {
      ...BORROWED_GLOBALS,
      global: realm.global,
      console: this.only({ log, info: log, debug: log, error: discard, warn: discard }),
      process: this.only({ stdin: this.stdin, stdout: this.stdout, exit: (status: unknown) => this.exit(status) }),
      setTimeout: (callback: unknown, delay: unknown, ...args: unknown[]) => this.setTimer(callback, delay, args),
    };
    for (const [name, value] of Object.entries(globals)) realm.define(name, value);
  }

  /** An object with just these members, which gives up when asked for anything else. */
  private only<Members extends object>(members: Members): Members {
    const giveUp = (): never => this.run.giveUp();
    for (const [key, member] of Object.entries(members)) {
      // Answers store things on functions, and these outlive the run.
      if (typeof member === "function") Reflect.set(members, key, this.only(member));
    }
    const isShared = (key: string | symbol): boolean =>
      typeof members === "function" && /^(call|apply|bind)$/.test(String(key));
    return new Proxy(members, {
      get: (target, key) => (Object.hasOwn(target, key) || isShared(key) ? Reflect.get(target, key) : giveUp()),
      set: giveUp,
      has: giveUp,
      getPrototypeOf: giveUp,
      ownKeys: giveUp,
      defineProperty: giveUp,
      deleteProperty: giveUp,
    });
  }

  /** A function whose further arguments (encodings, offsets, callbacks) are not modelled. */
  private bounded(count: number, call: (...args: unknown[]) => unknown): (...args: unknown[]) => unknown {
    return (...args) => (args.length > count ? this.run.giveUp() : call(...args));
  }

  private emitter(source: "stdin" | "readline", self: () => object): object {
    const subscribe = (once: boolean) => (event: unknown, listener: unknown) => {
      this.input.listen(source, event, listener, once);
      return self();
    };
    return { on: subscribe(false), once: subscribe(true) };
  }

  private visit(reader: "some" | "forEach", visitor: unknown): object {
    this.input.visit(reader, visitor);
    return this.opaque;
  }

  private requireModule(name: unknown): object {
    const key = typeof name === "string" ? name.replace(/^node:/, "") : "";
    return Object.hasOwn(this.modules, key) ? (this.modules[key] as object) : this.run.giveUp();
  }

  private readFile(path: unknown, options: unknown): string | Buffer {
    const encoding = typeof options === "object" ? (options as { encoding?: unknown } | null)?.encoding : options;
    const isEncoding = encoding === undefined || (typeof encoding === "string" && Buffer.isEncoding(encoding));
    if ((path !== 0 && path !== "/dev/stdin") || !isEncoding) this.run.giveUp();
    return this.input.readAll(encoding as BufferEncoding | undefined);
  }

  private createInterface(options: unknown): object {
    const { input, terminal } = options === this.stdin ? { input: options, terminal: false } : Object(options);
    if (input !== this.stdin || terminal) this.run.giveUp();
    this.input.claim("readline");
    return this.lineReader;
  }

  private write(data: unknown): number {
    const isText = typeof data === "string" || (types.isUint8Array(data) && isUtf8(data));
    if (!isText) return this.run.giveUp();
    this.run.write(typeof data === "string" ? data : Buffer.from(data).toString());
    return Buffer.byteLength(data);
  }

  private exit(status: unknown): never {
    return status === undefined || Number.isInteger(status)
      ? this.run.exit(Number(status ?? 0) & 255)
      : this.run.giveUp();
  }

  private setTimer(callback: unknown, delay: unknown, args: unknown[]): object {
    const at = this.now + Math.trunc(Math.max(1, Number(delay) || 1));
    // Long waits count against the time limit, and order against input events depends on timing.
    if (typeof callback !== "function" || at > this.limits.timeMs / 4) this.run.giveUp();
    if (this.input.isStreamed && this.input.hasEndListeners) this.run.giveUp();
    this.timers.push({ at, fire: () => Reflect.apply(callback as CompiledProgram, this.opaque, args) });
    return this.opaque;
  }

  private runEventLoop(): void {
    if (this.input.isStreamed && this.timers.length > 0) this.run.giveUp();
    this.input.deliver(this.stdin, this.lineReader, this.opaque);
    while (this.timers.length > 0) {
      const next = this.timers.reduce((earliest, timer) => (timer.at < earliest.at ? timer : earliest));
      this.timers.splice(this.timers.indexOf(next), 1);
      this.now = next.at;
      next.fire();
    }
  }

  /** Compiles the code as Node compiles a CommonJS file. */
  compile(code: string): CompiledProgram {
    this.isCurious = looksAtPrototypes(code);
    if (this.isCurious)
      for (const name of Object.keys(BORROWED_GLOBALS)) this.realm.defineLazily(name, () => this.run.giveUp());
    return vm.compileFunction(code, MODULE_PARAMETERS, {
      filename: ANSWER_FILE,
      parsingContext: this.realm.global,
    }) as CompiledProgram;
  }

  execute(program: CompiledProgram, code: string, stdin: string): Outcome {
    const counter = TermCounter.of(this.channel, stdin);
    const run = new ProgramRun(this.limits.outputKb, counter);
    this.run = run;
    this.input = new StdinModel(counter ? "" : stdin, () => run.giveUp(), !this.isCurious);
    this.timers = [];
    this.now = 0;
    const exports = this.realm.adopt({});
    const outcome = run.finish(code, () => {
      Reflect.apply(program, exports, [exports, this.require, this.opaque, this.opaque, this.opaque]);
      this.runEventLoop();
    });
    this.realm.forgetRuns();
    return outcome;
  }
}
