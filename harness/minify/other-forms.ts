import type { Case } from "../core/case.ts";
import type { Form } from "../core/conventions/convention.ts";
import { conventionOf, formKey, namesOf } from "../core/conventions/form.ts";
import { formsFor } from "../core/conventions/forms.ts";
import { weightOf } from "../core/weight.ts";
import { type Lineage, lastOf } from "../golfer/search/lineage.ts";
import type { Scouted } from "../golfer/tasks.ts";
import type { SearchSetup } from "../runner/search-protocol.ts";
import type { Lanes } from "./lanes.ts";

/** No small edit leads to these, or none that saves anything. */
const UNREACHABLE = ["first-terms", "generator", "endless", "two-values", "throwing", "one-list", "program", "curried"];
/** Each takes on or gives up about one convention. */
const MOST_MOVES = 4;
const MOST_FORMS = 40;

/** Whether other forms can be looked for from this one. */
export const hasNeighbours = (form: Form): boolean => form.every(({ name }) => !UNREACHABLE.includes(name));

/** The forms that differ from one in a convention, or in the same one for input and output. */
function neighboursOf(own: Form, { terms, checker }: SearchSetup, code: string, cases: Case[]): Form[] {
  const conventions = terms.conventions?.filter((name) => !UNREACHABLE.includes(name));
  const light = cases.filter(({ input, expected }) => weightOf([input, expected]) < 2000);
  const all = formsFor({
    terms: { ...terms, conventions },
    code: `=>${code}`,
    cases: light,
    hasReference: true,
    hasChecker: !!checker,
  });
  const lacking = (one: Form, other: Form): Form =>
    one.filter((use) => !other.some((twin) => formKey([twin]) === formKey([use])));
  const isNear = (form: Form): boolean => {
    const changed = [...lacking(form, own), ...lacking(own, form)].filter((use) => !conventionOf(use).io);
    return (
      formKey(form) !== formKey(own) && new Set(changed.map(({ name }) => name.replace(/-(in|out)put$/, ""))).size <= 1
    );
  };
  return all.filter(isNear).slice(0, MOST_FORMS);
}

/** A shorter program in another form that the site allows, if one can be reached from this. It has met few cases yet. */
export async function shorterElsewhere(
  lanes: Lanes,
  search: SearchSetup,
  from: Lineage,
  cases: Case[],
  until: number,
): Promise<Scouted | undefined> {
  let best: Scouted = { form: search.form, lineage: from };
  for (let moves = 0; moves < MOST_MOVES && Date.now() < until; moves++) {
    const { form: own, lineage } = best;
    const forms = neighboursOf(own, search, lastOf(lineage).code, cases);
    const [next] = (await lanes.scout(search, { lineage, own, forms, until })).sort(
      (one, other) => lastOf(one.lineage).size - lastOf(other.lineage).size || one.form.length - other.form.length,
    );
    if (!next || lastOf(next.lineage).size >= lastOf(lineage).size) break;
    const rule = `conventions: ${namesOf(next.form).join(", ") || "none"}`;
    best = { ...next, lineage: [...lineage, { ...lastOf(next.lineage), rule }] };
  }
  return best.lineage === from ? undefined : best;
}
