/** What the shell needs from outside. Only primitives and functions pass, as nothing else may enter a ShadowRealm. */
export type ShellHost = [
  write: (text: string) => void,
  quit: () => void,
  schedule: (callback: () => void) => void,
  stepAside: (feature: string) => void,
];

/**
 * Turns a bare global object into that of V8's shell on code.golf, in d8's order of keys.
 * It is run from its source in the answer's world, and in links: it may name nothing outside itself, keeps to the syntax
 * of Node 11, and once the answer runs it calls no method that the answer could have replaced.
 */
function installShell(global: object, enumerable: boolean, ...[write, quit, schedule, stepAside]: ShellHost): void {
  type Native = (...items: unknown[]) => unknown;
  const { defineProperty } = Object;
  const { now } = Date;
  const startedAt = now();
  const define = (owner: object, name: string | symbol, value: unknown, isListed: boolean = enumerable): object =>
    defineProperty(owner, name, { value, enumerable: isListed, writable: true, configurable: true });
  const natives = (owner: object, calls: Record<string, Native>): object => {
    for (const [name, call] of Object.entries(calls)) {
      define(call, "name", name, false);
      define(call, "toString", () => `function ${name}() { [native code] }`, false);
      define(owner, name, call);
    }
    return owner;
  };
  const unmodelled = (owner: object, prefix: string, names: string[]): void => {
    for (const name of names) {
      const get = (): void => stepAside(prefix + name);
      const set = (value: unknown): object => define(owner, name, value);
      defineProperty(owner, name, { get, set, enumerable, configurable: true });
    }
  };
  const textOf = (items: unknown[]): string => {
    let text = "";
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      text += `${index > 0 ? " " : ""}${typeof item === "symbol" ? item.description : item}`;
    }
    return text;
  };
  const printer =
    (prefix: string, ending: string = "\n"): Native =>
    (...items) =>
      void write(prefix + textOf(items) + ending);
  const toStandardError =
    (): Native =>
    (...items) =>
      void textOf(items);

  const console = natives({}, { log: printer(""), error: toStandardError() });
  for (const name of ["debug", "info", "warn", "timeLog", "timeEnd", "timeStamp"]) {
    natives(console, { [name]: printer(`console.${name}: `) });
  }
  for (const name of "dir dirxml table trace group groupCollapsed groupEnd clear count countReset time".split(" ")) {
    natives(console, { [name]: () => {} });
  }
  natives(console, {
    assert: (...items) => {
      if (items[0]) return;
      printer("console.assert: ")(...items);
      throw new Error("console.assert failed");
    },
  });
  unmodelled(console, "console.", ["profile", "profileEnd", "context", "createTask"]);
  const performance = natives({}, { now: () => now() - startedAt });
  unmodelled(performance, "performance.", ["mark", "measure", "measureMemory"]);

  Reflect.deleteProperty(global, "WebAssembly");
  define(global, Symbol.toStringTag, "global", false);
  define(console, Symbol.toStringTag, "console", false);
  define(global, "console", console, false);
  natives(global, {
    version: () => "15.1",
    print: printer(""),
    printErr: toStandardError(),
    write: printer("", ""),
    // Standard input is empty.
    readline: () => {},
    // d8 ignores the delay.
    setTimeout: (...items) => {
      const callback = items[0];
      if (typeof callback === "function") schedule(() => void callback());
      return 0;
    },
    quit: () => void quit(),
  });
  unmodelled(global, "", ["testRunner", "Realm"]);
  define(global, "performance", performance);
  unmodelled(global, "", ["Worker", "os", "d8"]);
}

/** `enumerable` is true in d8. */
export type InstallShell = (enumerable: boolean, ...host: ShellHost) => void;

/** A script that yields the `InstallShell` of the world where it runs. */
export const D8_SHELL = `(${installShell}).bind(null, this)`;

/** A script that gives a world its `arguments`. */
export const argumentsScript = (args: unknown[]): string => `void (this.arguments = ${JSON.stringify(args)})`;
