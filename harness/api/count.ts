import { UserError } from "../core/error.ts";
import { byteCount, charCount, crlfByteCount } from "../core/size.ts";
import { codeOf } from "../workspace/variants.ts";
import type * as Public from "./public.d.ts";

/** For text that has been decoded as a workspace's files are. */
export function countDecoded(text: string): Public.Count {
  const code = codeOf(text);
  return { bytes: byteCount(code), chars: charCount(code), crlfBytes: crlfByteCount(code) };
}

export const count: typeof Public.count = (text) => {
  if (typeof text !== "string") throw new UserError(`count: expected the code as a string, not ${typeof text}`);
  return countDecoded(text.replace(/^\ufeff/, "").replaceAll("\r\n", "\n"));
};
