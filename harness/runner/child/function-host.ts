import { Console } from "node:console";
import { createRequire } from "node:module";
import { format } from "node:util";
import { NODE_GLOBALS, Realm } from "./realm.ts";

const require = createRequire(import.meta.url);
const CONSOLE_METHODS = Object.keys(Console.prototype);
const TO_STANDARD_OUTPUT = /^(log|info|debug|dir)$/;

/** A realm with the globals that a function sees in a Node file. What it logs or writes goes to `onOutput`. */
export function createFunctionRealm(onOutput: (text: string, isStandardOutput: boolean) => void): Realm {
  const realm = new Realm();
  for (const name of NODE_GLOBALS) realm.defineLazily(name, () => Reflect.get(globalThis, name));
  const logger =
    (method: string) =>
    (...args: unknown[]): void =>
      onOutput(`${format(...args)}\n`, TO_STANDARD_OUTPUT.test(method));
  const stdout = {
    write(data: unknown): boolean {
      onOutput(typeof data === "string" ? data : Buffer.from(data as Uint8Array).toString(), true);
      return true;
    },
  };
  const ownProcess = new Proxy(process, { get: (real, key) => (key === "stdout" ? stdout : Reflect.get(real, key)) });
  realm.define("console", Object.fromEntries(CONSOLE_METHODS.map((method) => [method, logger(method)])));
  realm.define("process", ownProcess);
  realm.define("global", realm.global);
  realm.define("require", require);
  return realm;
}
