import type { AnyNode } from "acorn";
import { definitionOf, hasJump, isFunction, isLoop, isStatement, isWithin } from "../syntax/nodes.ts";
import { stepsOf } from "../syntax/runs.ts";
import type { Tree } from "../syntax/tree.ts";
import { children } from "../syntax/walk.ts";
import type { Goal } from "./coverage.ts";
import type { Explorer } from "./explorer.ts";
import type { Site } from "./sites.ts";
import type { Subject } from "./subject.ts";
import { GAP, OUTCOME, VISITS, WORD } from "./tracer.ts";

/** A part of the code that the inputs do not vouch for. */
export interface Gap {
  text: string;
  /** It only rejects invalid input, or only satisfies the type checker, so an answer can do without it. */
  isDispensable: boolean;
  /** The expressions to leave as they are. */
  parts: string[];
}

/** An outcome that never changed the result is taken to be idle, unless chance meets it less often than this. */
const RARE = 0.02;
/** One that fewer inputs of a single draw meet than this, however they are hunted, has been tried on all that there are. */
const FEW_INPUTS = 20;

function outermostOperands(tree: Tree, node: AnyNode): AnyNode[] {
  return tree.isOperand(node) ? [node] : children(node).flatMap((child) => outermostOperands(tree, child));
}

function isDispensable({ tree, node }: Site): boolean {
  const throws = (part: AnyNode): boolean =>
    isStatement(part) && stepsOf(tree, part).at(-1)?.node.type === "ThrowStatement";
  const isCheck = (part: AnyNode): boolean =>
    throws(part) ||
    part.type === "CatchClause" ||
    (part.type === "IfStatement" && throws(part.consequent) && isWithin(node, part.test));
  if (isCheck(node) || tree.closest(node, (part) => part.type !== "BlockStatement" && isCheck(part))) return true;
  const parent = tree.parent(node);
  return (
    parent.type === "LogicalExpression" &&
    parent.operator === "??" &&
    node === parent.right &&
    node.end - node.start <= 2
  );
}

type Listed = Pick<Site, "tree" | "node"> & { isDispensable: boolean };

/** The name of the function whose body starts at this site. */
function helperAround({ tree, node, kind }: Site): AnyNode | undefined {
  const body = kind === "rest" && children(tree.parent(node))[0] === node ? tree.parent(node) : node;
  const owner = tree.parent(body);
  return isFunction(owner) && owner.body === body ? (owner.id ?? definitionOf(tree.parent(owner))?.id) : undefined;
}

function isCalledOnlyFrom(site: Site, places: Listed[]): boolean {
  const reads = site.tree.variableOf(helperAround(site))?.reads;
  return !!reads?.every((read) => places.some(({ tree, node }) => tree === site.tree && isWithin(read, node)));
}

/** A bare name could be any variable, so it is pinned with the code that it decides. */
function partsAround(tree: Tree, node: AnyNode): AnyNode[] {
  if (node.type !== "Identifier") return [node];
  const parent = tree.parent(node);
  return tree.isOperand(parent) && !isFunction(parent)
    ? [parent]
    : outermostOperands(tree, parent)
        .filter((part) => part.start >= node.start)
        .slice(0, 2);
}

/** What the inputs did not show of a comparison or a condition that they came to. */
function doubtAbout(
  { node, kind }: Site,
  goalAt: (place: number) => Goal | undefined,
  byChance: number,
): string | undefined {
  const isMet = (place: number): boolean => goalAt(place)?.distance === 0;
  const outcomes = Object.entries(OUTCOME);
  const missed = outcomes.find(([, place]) => !isMet(place));
  if (missed) return `never ${missed[0]}`;
  const isOrder = kind === "comparison" && node.type === "BinaryExpression" && /[<>]/.test(node.operator);
  const isOnBoundary = isMet(GAP.equal) || (isMet(GAP.justBelow) && isMet(GAP.justAbove));
  if (isOrder && goalAt(GAP.equal) && !isOnBoundary) return "never on its boundary";
  const undecided = outcomes.find(([, place]) => {
    const { witnesses, flips, hits, chanceHits, nearest } = goalAt(place) as Goal;
    const isExhausted = hits <= FEW_INPUTS && (nearest.sample?.tape.draws.length ?? 0) <= 1;
    return flips > 0 && witnesses?.length === 0 && !isExhausted && chanceHits < RARE * byChance;
  });
  return undecided && `never decided the result by being ${undecided[0]}`;
}

/** A rare branch of a loop, taken once in a run at most, cannot show that `+=` is more than `=`. */
function isNeverRepeated(
  { tree, node, guard }: Site,
  goalAt: (place: number) => Goal | undefined,
  byChance: number,
): boolean {
  const once = goalAt(VISITS.once);
  if (!guard || !once || goalAt(VISITS.again) || once.chanceHits >= RARE * byChance || hasJump(node)) return false;
  const around = tree.closest(node, (part) => isLoop(part) || isFunction(part));
  return !!around && (isLoop(around) || tree.parent(around).type === "CallExpression") && isWrite(node);
}

const isWrite = (node: AnyNode): boolean =>
  /^(Assignment|Update)Expression/.test(node.type) || children(node).some(isWrite);

/** The branches that no input reached, and the comparisons that none was seen to turn. */
export function gapsOf({ coverage, counts }: Explorer, subject: Subject): Gap[] {
  const gaps: Gap[] = [];
  const listed: Listed[] = [];
  const isListed = ({ tree, node }: Site): boolean =>
    listed.some((other) => other.tree === tree && isWithin(node, other.node));
  const sites = subject.sites.map((site, id) => ({
    site,
    goalAt: (place: number) => coverage.goalAt(subject, (subject.tracer.firstGoals[id] as number) + place),
  }));
  const add = (site: Site, text: string, covered: AnyNode[], parts: AnyNode[]): void => {
    const { tree } = site;
    const isSpare =
      isDispensable(site) ||
      isCalledOnlyFrom(
        site,
        listed.filter((other) => other.isDispensable),
      );
    listed.push(...covered.map((node) => ({ tree, node, isDispensable: isSpare })));
    gaps.push({
      text,
      isDispensable: isSpare,
      parts: parts.toSorted((one, other) => one.start - other.start).map((part) => tree.text(part)),
    });
  };
  const unreached = sites.filter(
    ({ site, goalAt }) => (site.kind === "branch" || site.kind === "rest") && !goalAt(VISITS.once),
  );
  // Whether a helper that never ran can go depends on what would have called it.
  for (const { site } of [...unreached.filter(({ site }) => !helperAround(site)), ...unreached]) {
    const { kind, tree, node, guard } = site;
    if (isListed(site)) continue;
    const nodes = kind === "rest" ? children(tree.parent(node)).filter(({ start }) => start >= node.start) : [node];
    const guards = guard ? [guard] : [];
    const text = nodes.map((part) => tree.text(part)).join("") + (guard ? ` (after ${tree.text(guard)})` : "");
    add(site, text, [...guards, ...nodes], [...guards, ...nodes.flatMap((part) => outermostOperands(tree, part))]);
  }
  for (const { site, goalAt } of sites) {
    const { kind, tree, node, word } = site;
    const tries = word ? Object.values(WORD).flatMap((place) => goalAt(place) ?? []) : [];
    if (
      word &&
      tries.some(({ flips }) => flips > 0) &&
      tries.every(({ witnesses }) => !witnesses?.length) &&
      !isListed(site)
    )
      add(site, `${tree.text(node)} (${word.text} never decided the result)`, [node], [node]);
    if (kind === "branch" && isNeverRepeated(site, goalAt, counts.byChance) && !isListed(site))
      add(site, `${tree.text(node)} (never twice in a run)`, [node], outermostOperands(tree, node));
    if ((kind !== "comparison" && kind !== "condition") || !goalAt(OUTCOME.true) || isListed(site)) continue;
    const doubt = doubtAbout(site, goalAt, counts.byChance);
    if (doubt) add(site, `${tree.text(node)} (${doubt})`, [node], partsAround(tree, node));
  }
  return gaps;
}
