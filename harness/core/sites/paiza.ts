import { type Site, USUAL_LIMITS } from "./site.ts";

export const paiza: Site = {
  language: "JavaScript (Node.js)",
  engine: { name: "Node 16.17", edition: 2023, node: 16 },
  ios: ["stdin", "function"],
  tidyOutput: (text) => text,
  failsOnExitStatus: true,
  sendsCrlf: false,
  limits: USUAL_LIMITS,
};
