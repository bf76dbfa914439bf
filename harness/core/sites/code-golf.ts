import { type Site, USUAL_LIMITS, withoutTrailingWhitespace } from "./site.ts";

const MAX_CODE_BYTES = 131_071;

export const codeGolf: Site = {
  language: "JavaScript (V8)",
  engine: { name: "V8 15.1", edition: 2026 },
  ios: ["args"],
  isQuineExact: true,
  tidyOutput: withoutTrailingWhitespace,
  failsOnExitStatus: false,
  sendsCrlf: false,
  limits: { ...USUAL_LIMITS, timeMs: 5000, outputKb: 128 },
  refuse(code) {
    if (code.includes("\0")) return "code.golf does not accept a literal NUL";
    if (new TextEncoder().encode(code).length > MAX_CODE_BYTES)
      return `code.golf accepts at most ${MAX_CODE_BYTES} bytes of code`;
    return undefined;
  },
  refuseOutput: (text) =>
    /\P{White_Space}/u.test(text) ? undefined : "code.golf never accepts blank output, so no test there expects it",
};
