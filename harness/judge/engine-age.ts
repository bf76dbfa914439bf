import type { SiteEngine } from "../core/sites/site.ts";
import { builtInsNewerThan } from "../syntax/built-ins.ts";
import { lowestEdition } from "../syntax/edition.ts";

/** What the code needs that a site's engine is too old for. */
export function tooNewFor(code: string, site: string, engine: SiteEngine | undefined): string[] {
  if (!engine) return [];
  const edition = lowestEdition(code) ?? 0;
  const runs = `${site} runs ${engine.name}`;
  return [
    ...(edition > engine.edition ? [`needs ES${edition} syntax, but ${runs}, which stops at ES${engine.edition}`] : []),
    ...builtInsNewerThan(code, engine.node ?? Infinity).map(
      ({ name, node }) => `${name} needs Node ${node}, but ${runs}`,
    ),
  ];
}
