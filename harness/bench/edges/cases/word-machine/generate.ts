import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) =>
  fc.array(fc.stringMatching(/^[a-z]{1,9}$/), { minLength: 1, maxLength: 12 }).map((words) => `${words.join(" ")}\n`);
