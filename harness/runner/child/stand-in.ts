import type { Input } from "../../core/case.ts";
import type { FormedCode } from "../../core/conventions/convention.ts";
import { ioOf } from "../../core/conventions/form.ts";
import type { Terms } from "../../core/terms.ts";
import { Subject } from "../../hunt/subject.ts";
import { FAILED } from "../../metering/host.ts";
import type { Answer } from "../oracle-protocol.ts";
import { MeteredHost } from "./metered-host.ts";

/** Far inside a site's time limit, and quick to reach on the many drafted inputs that may be illegal. */
const MOST_STEPS = 1_000_000;

/** Lets an answer say what is right. An input on which it throws or runs away is no legal one. */
export function standInFor({ code, form }: FormedCode, terms: Terms): (input: Input, seed?: number) => Answer {
  const subject = new Subject(code, ioOf(form, terms.io), new MeteredHost(terms, true, form));
  return (input, seed) => {
    const { output } = subject.run(input, MOST_STEPS, undefined, seed);
    const isData = output !== FAILED && typeof output !== "function";
    return isData ? { value: structuredClone(output) } : { error: "it throws or runs away" };
  };
}
