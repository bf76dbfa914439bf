import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { packings } from "./index.ts";
import { packThreeToOne } from "./three-to-one.ts";
import { packTwoToOne } from "./two-to-one.ts";

const textOf = (min, max) =>
  fc.string({ unit: fc.integer({ min, max }).map(String.fromCharCode), maxLength: 300, size: "max" });
/** What the unpacker hands to `eval`, after a trip through a UTF-8 file. */
const unpack = (packed) => runInNewContext(Buffer.from(packed).toString(), { eval: (source) => source });

test("2:1 restores any Latin-1 text from 43 + ⌈n/2⌉ characters", () => {
  const restores = fc.property(textOf(0, 255), (code) => {
    const packed = packTwoToOne(code);
    expect(unpack(packed)).toBe(code.length % 2 ? `${code} ` : code);
    expect([...packed]).toHaveLength(43 + Math.ceil(code.length / 2));
  });
  fc.assert(restores, { seed: 1, numRuns: 25 });
});

test("3:1 restores any printable text from 80 + ⌈n/3⌉ characters", () => {
  const restores = fc.property(textOf(32, 126), (code) => {
    const packed = packThreeToOne(code);
    expect(unpack(packed).slice(0, code.length + 5)).toBe(`98;${code}//`);
    expect(unpack(packed)).not.toMatch(/[\n\r]/);
    expect([...packed]).toHaveLength(80 + Math.ceil(code.length / 3));
  });
  fc.assert(restores, { seed: 1, numRuns: 25 });
});

test.each([0, 10, 13, 36, 92, 0x2028, 0xd800, 0xdfff])("3:1 steps around code point %i", (point) => {
  const [a, b, c] = [97, 96, 95].map((modulus) => String.fromCharCode((point % modulus) + 32));
  const code = `${a}...${b}...${c}`;
  const packed = packThreeToOne(code);
  expect(packed).toContain(String.fromCodePoint(point + 884_640));
  expect(unpack(packed)).toContain(code);
});

test("packed programs run with only print and arguments in reach", () => {
  const forms = packings("var s;for(i of arguments)print(s,i)");
  expect(forms.map(({ name }) => name)).toEqual(["2:1 packer", "3:1 packer"]);
  for (const { code } of forms) {
    const printed = [];
    runInNewContext(code, { arguments: ["a"], print: (...values) => printed.push(...values) });
    expect(printed).toEqual([undefined, "a"]);
  }
});

test.each(["n=>n*2", "f=n=>n&&2+f(n-1)", "function f(n){return n*2}", "let k=2,f=n=>n*k;", "n=>n*2//twice"])(
  "each packer has a form of %s that yields the function",
  (code) => {
    const working = packings(code).filter((form) => {
      const result = runInNewContext(form.code);
      return typeof result === "function" && result(4) === 8;
    });
    expect(working.map(({ name }) => name)).toEqual(["2:1 packer", "3:1 packer"]);
  },
);

test("a packer that cannot hold the code is left out", () => {
  expect(packings("`é\n`").map(({ name }) => name)).toEqual(["2:1 packer"]);
  expect(packings("'→'")).toEqual([]);
});
