import { execFileSync } from "node:child_process";
import { inflateRawSync } from "node:zlib";
import { decode } from "@msgpack/msgpack";
import { expect } from "vitest";
import { workspace } from "./workspace.ts";

export function decodeAto(text) {
  const [, payload] = /https:\/\/ato\.pxeger\.com\/run\?1=([\w-]+)(\)|$)/.exec(text);
  const fields = decode(inflateRawSync(Buffer.from(payload, "base64url")));
  const [language, , header, , code, , footer, , , input] = fields;
  expect([fields.length, ...[3, 5, 7, 10].map((index) => fields[index])]).toEqual([11, ...Array(4).fill("utf-8")]);
  return { language, header, code, footer, input };
}

export function decodeTio(text) {
  const [, payload] = /https:\/\/tio\.run\/##([A-Za-z\d@/]+)(\)|$)/.exec(text);
  const state = inflateRawSync(Buffer.from(payload.replaceAll("@", "+"), "base64")).toString("latin1");
  const [language, header, code, footer, input] = state
    .split("\xff")
    .map((field) => Buffer.from(field, "latin1").toString());
  return { language, header, code, footer, input };
}

export function outputOf({ header, code, footer, input }) {
  const cwd = workspace({ "code.js": [header, code, footer].join("\n") });
  return execFileSync(process.execPath, ["code.js"], { cwd, input, encoding: "utf8", env: { TMPDIR: cwd } });
}
