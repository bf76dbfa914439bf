import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const title = fc.array(fc.stringMatching(/^[a-z]{1,10}$/), { minLength: 1, maxLength: 7 });
  return fc.array(title, { minLength: 1, maxLength: 4 }).map((titles) => titles.map((words) => words.join(" ")));
};
