/** The engine changes these itself. */
const LIVE_GLOBALS = /^(globalThis|global|self|window|process|Bun|Deno)$/;
const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;

const isObject = (value: unknown): value is object => Object(value) === value;
const descriptorsOf = (object: object): Map<string | symbol, PropertyDescriptor> =>
  new Map(ownKeys(object).map((key) => [key, getOwnPropertyDescriptor(object, key) as PropertyDescriptor]));

/** What the code could store something on: the built-ins that it names or that literals inherit from, and their methods. */
function reachableFrom(code: string): Set<object> {
  const named = [...new Set(code.split(/[^\w$]+/))].filter((name) => !LIVE_GLOBALS.test(name));
  const roots = [Object, Function, Array, String, Number, RegExp, Uint8Array, Object.getPrototypeOf(Uint8Array)];
  const owners = [...roots, ...named.map((name) => Reflect.get(globalThis, name))]
    .flatMap((root) => [root, root?.prototype])
    .filter(isObject);
  const methods = owners
    .flatMap((owner) => [...descriptorsOf(owner)])
    .flatMap(([key, { value }]) => (typeof value === "function" && named.includes(key as string) ? [value] : []));
  return new Set([...owners, ...methods]);
}

/** With no realms to start afresh in, a first call needs what earlier ones stored on built-ins taken away again. */
export function patchUndoer(code: string): () => void {
  const saved = Array.from(reachableFrom(code), (object) => ({ object, before: descriptorsOf(object) }));
  return () => {
    for (const { object, before } of saved) {
      for (const key of ownKeys(object)) if (!before.has(key)) deleteProperty(object, key);
      for (const [key, descriptor] of before) {
        if (!Object.is(getOwnPropertyDescriptor(object, key)?.value, descriptor.value))
          defineProperty(object, key, descriptor);
      }
    }
  };
}
