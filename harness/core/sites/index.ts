import { atcoder } from "./atcoder.ts";
import { cgcc } from "./cgcc.ts";
import { codeGolf } from "./code-golf.ts";
import { paiza } from "./paiza.ts";

export const SITES = { cgcc, atcoder, paiza, "code.golf": codeGolf };

export type SiteName = keyof typeof SITES;

export const SITE_NAMES = Object.keys(SITES) as SiteName[];
