import { type Site, USUAL_LIMITS, withoutTrailingWhitespace } from "./site.ts";

export const atcoder: Site = {
  language: "JavaScript (Node.js)",
  engine: { name: "Node 22.19", edition: 2024, node: 22 },
  ios: ["stdin", "function"],
  tidyOutput: withoutTrailingWhitespace,
  failsOnExitStatus: true,
  hasLargeStack: true,
  sendsCrlf: true,
  limits: USUAL_LIMITS,
};
