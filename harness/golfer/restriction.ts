import type { SizeOf } from "../core/size.ts";
import { freshNames, hasDynamicNames, renaming } from "../syntax/names.ts";
import { applySplices } from "../syntax/splice.ts";
import { Tree } from "../syntax/tree.ts";

/** More than most ways round a forbidden character cost, so that the search takes them. */
const PENALTY = 24;

/** A challenge's ban on some source text. */
export class Restriction {
  private readonly pattern: RegExp;

  constructor(forbid: RegExp) {
    this.pattern = new RegExp(forbid, `${forbid.flags}g`);
  }

  breaches(code: string): number {
    return code.match(this.pattern)?.length ?? 0;
  }

  /** A start may break the ban, and the search then works its way out. */
  penalising(sizeOf: SizeOf): SizeOf {
    return (code) => sizeOf(code) + PENALTY * this.breaches(code);
  }

  /** Rules name variables without a thought for the ban. */
  withAllowedNames(code: string): string {
    if (this.breaches(code) === 0) return code;
    const tree = new Tree(code);
    if (hasDynamicNames(tree)) return code;
    const free = freshNames(tree).filter((name) => this.breaches(name) === 0);
    const own = tree.variables.filter(
      ({ kind, name }) => kind !== "host" && !(kind === "global" && name in globalThis),
    );
    const banned = [...new Set(own.map(({ name }) => name))].filter((name) => this.breaches(name) > 0);
    const splices = own.flatMap((variable) => {
      const name = free[banned.indexOf(variable.name)];
      return name ? renaming(tree, variable, name) : [];
    });
    return applySplices(code, splices);
  }
}
