import type * as FastCheck from "fast-check";

export default (fc: typeof FastCheck) => fc.array(fc.nat(0x10ffff), { maxLength: 10 }).map((points) => [points]);
