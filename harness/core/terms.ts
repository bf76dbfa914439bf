import type { SiteName } from "./sites/index.ts";
import type { Io, Limits } from "./sites/site.ts";

export interface Comparison {
  loose?: boolean | undefined;
  truthy?: boolean | undefined;
  tolerance?: number | undefined;
  ignoreOrder?: boolean | undefined;
  ignoreWhitespace?: boolean | undefined;
}

/** All that is needed to run and judge an answer. Plain data, so it can be sent to a child process. */
export interface Terms {
  io: Io;
  site: SiteName;
  compare: Comparison;
  limits: Limits;
}

/** A reference, generator or checker, bundled. */
export interface UserModule {
  path: string;
  /** A script that passes the module's default export to `provide`. */
  script: string;
}
