import { deflateRawSync } from "node:zlib";
import { encode } from "@msgpack/msgpack";
import type { SiteEngine } from "../core/sites/site.ts";

/** What an online runner joins by newlines and runs, with `input` as standard input. */
export interface Demo {
  header: string;
  code: string;
  footer: string;
  input: string;
}

export const programOf = ({ header, code, footer }: Demo): string => [header, code, footer].join("\n");

export interface Playground {
  name: string;
  label: string;
  /** Absent where it keeps Node current. */
  engine?: SiteEngine;
  urlOf(demo: Demo): string;
}

const deflated = (bytes: Uint8Array): Buffer => deflateRawSync(bytes, { level: 9 });

export const ATO: Playground = {
  name: "Attempt This Online",
  label: "Attempt This Online!",
  urlOf({ header, code, footer, input }) {
    const fields = ["node", "", header, "utf-8", code, "utf-8", footer, "utf-8", "", input, "utf-8"];
    return `https://ato.pxeger.com/run?1=${deflated(encode(fields)).toString("base64url")}`;
  },
};

export const TIO: Playground = {
  name: "TIO",
  label: "Try it online!",
  engine: { name: "Node 11.6", edition: 2019, node: 11 },
  urlOf({ header, code, footer, input }) {
    const fields = [header, code, footer, input].flatMap((field) => [Buffer.of(0xff), Buffer.from(field)]);
    const state = deflated(Buffer.concat([Buffer.from("javascript-node"), ...fields]));
    return `https://tio.run/##${state.toString("base64").replaceAll("+", "@").replaceAll("=", "")}`;
  },
};
