/** Wrong usage or a broken workspace: shown as one line, with exit status 2. */
export class UserError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
