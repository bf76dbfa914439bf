import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => {
  const step = fc.oneof(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 60 }));
  return fc.tuple(step, step, fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 400 })));
};
