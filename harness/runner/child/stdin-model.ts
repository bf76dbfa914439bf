import { StringDecoder } from "node:string_decoder";

type Listener = (...args: unknown[]) => unknown;
type Reader = "sync" | "data" | "some" | "forEach" | "readline";

const CHUNK_BYTES = 65_536;
const EVENTS = { stdin: ["data", "end", "close", "error"], readline: ["line", "close"] };

/** Standard input for one run, read from a file in one of the ways that answers use. Any mix of ways is given up on. */
export class StdinModel {
  private readonly text: string;
  private readonly giveUp: () => never;
  private readonly mayLendBuffers: boolean;
  private readonly listeners = new Map<string, { call: Listener; once: boolean }[]>();
  private reader: Reader | undefined;
  private visitor: Listener | undefined;
  private decoder: StringDecoder | undefined;

  constructor(text: string, giveUp: () => never, mayLendBuffers: boolean) {
    this.text = text;
    this.giveUp = giveUp;
    this.mayLendBuffers = mayLendBuffers;
  }

  private lent(bytes: Buffer): Buffer {
    return this.mayLendBuffers ? bytes : this.giveUp();
  }

  /** Whether the event loop has work to do for standard input. */
  get isStreamed(): boolean {
    return this.reader !== undefined && this.reader !== "sync";
  }

  get hasEndListeners(): boolean {
    return ["stdin end", "stdin close", "readline close"].some((event) => this.listeners.has(event));
  }

  claim(reader: Reader): void {
    if (this.reader !== undefined && !(reader === "data" && this.reader === "data")) this.giveUp();
    this.reader = reader;
  }

  readAll(encoding: BufferEncoding | undefined): string | Buffer {
    this.claim("sync");
    const bytes = Buffer.from(this.text);
    return encoding ? bytes.toString(encoding) : this.lent(bytes);
  }

  setEncoding(encoding: BufferEncoding): void {
    this.decoder = new StringDecoder(encoding);
  }

  visit(reader: "some" | "forEach", visitor: unknown): void {
    if (typeof visitor !== "function") this.giveUp();
    this.claim(reader);
    this.visitor = visitor as Listener;
  }

  listen(source: keyof typeof EVENTS, event: unknown, call: unknown, once: boolean): void {
    if (typeof call !== "function" || typeof event !== "string" || !EVENTS[source].includes(event)) this.giveUp();
    if (event === "data") this.claim("data");
    const key = `${source} ${event}`;
    this.listeners.set(key, [...(this.listeners.get(key) ?? []), { call: call as Listener, once }]);
  }

  private emit(event: string, emitter: object, ...args: unknown[]): void {
    const listeners = this.listeners.get(event);
    if (!listeners) return;
    this.listeners.set(
      event,
      listeners.filter(({ once }) => !once),
    );
    for (const { call } of listeners) Reflect.apply(call, emitter, args);
  }

  private chunks(): (Buffer | string)[] {
    const bytes = Buffer.from(this.text);
    return Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, index) => {
      const chunk = bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);
      return this.decoder?.write(chunk) ?? this.lent(chunk);
    });
  }

  /** Delivers the input to whatever is waiting for it. `opaque` stands in for objects that are not modelled. */
  deliver(stdin: object, readline: object, opaque: object): void {
    if (this.reader === "readline") {
      if (/[\r\u2028\u2029]/.test(this.text) || this.listeners.has("stdin end")) this.giveUp();
      const lines = this.text.split("\n");
      if (lines.at(-1) === "") lines.pop();
      for (const line of lines) this.emit("readline line", readline, line);
      this.emit("readline close", readline);
    } else if (this.visitor) {
      const { visitor } = this;
      const chunks = this.chunks();
      if (this.hasEndListeners) this.giveUp();
      for (const chunk of chunks) {
        // How far Node has read ahead when `some` is satisfied depends on timing.
        if (visitor(chunk, opaque) && this.reader === "some" && chunks.length > 1) this.giveUp();
      }
    } else if (this.reader === "data") {
      for (const chunk of this.chunks()) this.emit("stdin data", stdin, chunk);
      this.emit("stdin end", stdin);
      if (this.listeners.has("stdin close")) this.giveUp();
    }
  }
}
