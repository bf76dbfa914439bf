import type { Comparand } from "../core/accept.ts";
import type { Input, Recipe } from "../core/case.ts";
import type { FormedCode } from "../core/conventions/convention.ts";
import type { Terms, UserModule } from "../core/terms.ts";
import type { Deal } from "../hunt/dealer.ts";

export type Role = "reference" | "generator" | "checker";

export interface OracleSetup extends Record<Role, UserModule | undefined> {
  terms: Terms;
  isDraft: boolean;
  /** An answer that says what is right, where there is no reference. */
  standIn?: FormedCode | undefined;
}

export type OracleTask =
  /** Without inputs: those of the last draw or adoption. */
  | { type: "answer"; inputs?: Input[] }
  | { type: "tally"; inputs: Input[]; times: number; seed: number }
  | { type: "deal"; deal: Deal }
  | { type: "draw"; tries: number; limit: number }
  | { type: "adopt"; recipes: Recipe[] }
  | { type: "recognise"; inputs: Input[] }
  | { type: "start-shrinking"; recipe: Recipe }
  | { type: "next-smaller"; descend: boolean }
  | { type: "accept"; comparands: Comparand[] };

export interface OracleRequest {
  setup?: OracleSetup | undefined;
  task: OracleTask;
}

export type OracleReply<Result> = { result: Result } | { error: string };

export type Answer = { value: unknown } | { error: string };

export interface Drawn {
  input: Input;
  recipe: Recipe;
  isSteered: boolean;
  /** False for a find of the hunt that had been dealt already. */
  isNew: boolean;
}

export interface DrawReply {
  drawn: Drawn[];
  /** The tries that it took. */
  tries: number;
  /** All of a listed domain has now been dealt. */
  isDone: boolean;
}
