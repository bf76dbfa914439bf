import { type Site, USUAL_LIMITS } from "./site.ts";

/** Code Golf Stack Exchange. One final newline is optional, and an error after the right output is fine. */
export const cgcc: Site = {
  language: "JavaScript (Node.js)",
  takesPosts: true,
  hasConventions: true,
  ios: ["function", "stdin"],
  tidyOutput: (text) => (text.endsWith("\n") ? text.slice(0, -1) : text),
  failsOnExitStatus: false,
  sendsCrlf: false,
  limits: USUAL_LIMITS,
};
