import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => fc.integer({ min: -1e15, max: 1e15 }).map((value) => [value]);
