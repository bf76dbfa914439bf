import { runCheck } from "./check.ts";
import { checkJson, minifyJson } from "./json.ts";
import { runMinify } from "./minify.ts";
import type * as Public from "./public.d.ts";
import { leavingNothing } from "./tidiness.ts";

export { count } from "./count.ts";

export const check: typeof Public.check = (options) => leavingNothing(async () => checkJson(await runCheck(options)));

export const minify: typeof Public.minify = (options) =>
  leavingNothing(async () => minifyJson(await runMinify(options)));
