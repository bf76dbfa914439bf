import type { SiteEngine } from "../core/sites/site.ts";
import { builtInsNewerThan } from "../syntax/built-ins.ts";
import { isModule, lowestEdition, withoutBigInts } from "../syntax/edition.ts";

/** The first Node to run a `.js` file as a module because of its syntax. */
const DETECTS_MODULES = 20;

/** What the code needs that a site's engine is too old for. */
export function tooNewFor(code: string, site: string, engine: SiteEngine | undefined): string[] {
  if (!engine) return [];
  // Node has had BigInt literals since 10.4, which is older than any site's.
  const edition = lowestEdition(withoutBigInts(code)) ?? 0;
  const major = engine.node ?? Infinity;
  const runs = `${site} runs ${engine.name}`;
  return [
    ...(edition > engine.edition ? [`needs ES${edition} syntax, but ${runs}, which stops at ES${engine.edition}`] : []),
    ...(major < DETECTS_MODULES && isModule(code) ? [`is an ES module, but ${runs}, which reads it as a script`] : []),
    ...builtInsNewerThan(code, major).map(({ name, node }) => `${name} needs Node ${node}, but ${runs}`),
  ];
}
