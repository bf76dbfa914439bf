import type { Draw, Input } from "../core/case.ts";
import type { Io } from "../core/sites/site.ts";
import type { UserModule } from "../core/terms.ts";

export type Role = "reference" | "generator" | "checker";

export type OracleSetup = { io: Io } & Record<Role, UserModule | undefined>;

/** True accepts the output. False rejects it, and so does a string, which says why. */
export type Checker = (input: Input, actual: unknown, expected: unknown) => unknown;

export interface Trial {
  input: Input;
  actual: unknown;
  expected: unknown;
}

export type OracleTask =
  /** Without inputs: those of the last draw. */
  | { type: "answer"; inputs?: Input[] }
  | { type: "draw"; seed: number; draws: number; limit: number }
  | { type: "forget"; keep: Input[] }
  | { type: "recognise"; inputs: Input[] }
  | { type: "start-shrinking"; draw: Draw }
  | { type: "next-smaller"; descend: boolean }
  | { type: "check"; trials: Trial[] };

export interface OracleRequest {
  setup?: OracleSetup | undefined;
  task: OracleTask;
}

export type OracleReply<Result> = { result: Result } | { error: string };

export type Answer = { value: unknown } | { error: string };
