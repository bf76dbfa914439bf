import * as v from "valibot";
import { CONVENTION_NAMES, CONVENTIONS } from "../core/conventions/index.ts";
import { messageOf, UserError } from "../core/error.ts";
import { SITES, type SiteName } from "../core/sites/index.ts";
import { CHALLENGES, type Challenge, type Comparison, type Terms } from "../core/terms.ts";
import { suggestion } from "./nearest.ts";

/** A name, an address or a sentence is the user's own note under the same key, as a workspace may always have held. */
const isRemark = (value: unknown): boolean =>
  typeof value === "string" &&
  /[\s/:]/.test(value) &&
  !CHALLENGES.some((kind) => kind === value.trim().toLowerCase().replace(" ", "-"));

/** The settings that say what kind of answer a puzzle wants. */
export const CHALLENGE_SETTINGS = {
  challenge: v.optional(
    v.pipe(
      v.unknown(),
      v.transform((value) => (isRemark(value) ? undefined : value)),
      v.optional(v.picklist(CHALLENGES)),
    ),
  ),
  firstIndex: v.optional(v.picklist([0, 1])),
  conventions: v.optional(v.union([v.boolean(), v.array(v.string())], "expected true, false or a list of names")),
  forbid: v.optional(v.string()),
  complete: v.optional(v.boolean()),
};

type Settings = v.InferOutput<v.ObjectSchema<typeof CHALLENGE_SETTINGS, undefined>> & {
  site: SiteName;
  compare: Comparison;
};

/** Comparisons that would undo what a kind of challenge asks for. */
const CLASHES: Partial<Record<Challenge, (keyof Comparison)[]>> = {
  sequence: ["truthy"],
  "ascii-art": ["truthy", "ignoreWhitespace"],
  quine: ["loose", "truthy", "tolerance", "ignoreOrder", "ignoreWhitespace", "ignoreCase"],
};

function contradictionIn({ site, challenge, firstIndex, conventions, compare }: Settings): string | undefined {
  const isFixed = !SITES[site].hasConventions;
  const names = Array.isArray(conventions) ? conventions : [];
  const unknown = names.find((name) => !CONVENTION_NAMES.includes(name));
  const foreign = CONVENTIONS.find((one) => names.includes(one.name) && one.challenge && one.challenge !== challenge);
  const clash = challenge && CLASHES[challenge]?.find((key) => compare[key]);
  if (unknown !== undefined) return `"conventions": unknown name "${unknown}"${suggestion(unknown, CONVENTION_NAMES)}`;
  if (isFixed && (conventions === true || names.length > 0))
    return `"conventions": site "${site}" has fixed input and output, so it allows none`;
  if (isFixed && (challenge === "decision" || challenge === "sequence"))
    return `"challenge": site "${site}" has fixed input and output, so the rules of a ${challenge} do not apply there`;
  if (foreign) return `"conventions": "${foreign.name}" needs "challenge": "${foreign.challenge}"`;
  if (firstIndex !== undefined && challenge !== "sequence") return '"firstIndex" needs "challenge": "sequence"';
  return clash && `"compare.${clash}" contradicts "challenge": "${challenge}"`;
}

/** Unicode mode is stricter about escapes, so it is used only where the pattern needs it. */
function patternOf(source: string, path: string): RegExp {
  try {
    const pattern = new RegExp(source, /\\[pPu]\{|[\ud800-\udbff]/.test(source) ? "u" : "");
    if (pattern.test("")) throw new Error("it matches even empty code, so no answer could pass");
    return pattern;
  } catch (error) {
    throw new UserError(`${path}: "forbid": ${messageOf(error)}`);
  }
}

export function challengeTerms(
  settings: Settings,
  path: string,
): Pick<Terms, "challenge" | "firstIndex" | "conventions" | "forbid"> {
  const { site, challenge, firstIndex, conventions = true, forbid } = settings;
  const contradiction = contradictionIn(settings);
  if (contradiction) throw new UserError(`${path}: ${contradiction}`);
  const isChosen = (name: string): boolean =>
    !!SITES[site].hasConventions && (Array.isArray(conventions) ? conventions.includes(name) : conventions);
  const allowed = CONVENTIONS.filter(
    (one) => one.name === "curried" || (isChosen(one.name) && (one.challenge ?? challenge) === challenge),
  );
  return {
    challenge,
    firstIndex,
    conventions: allowed.map(({ name }) => name),
    forbid: forbid === undefined ? undefined : patternOf(forbid, path),
  };
}
