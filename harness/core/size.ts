import { SITES, type SiteName } from "./sites/index.ts";

export function byteCount(code: string): number {
  // Nearly all golf is ASCII, and the search counts thousands of candidates a second.
  return /[^\0-\x7f]/.test(code) ? new TextEncoder().encode(code).length : code.length;
}

/** Code points, as code.golf counts characters. */
export function charCount(code: string): number {
  return code.length - (code.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0);
}

export type Score = "bytes" | "chars";
export type SizeOf = (code: string) => number;

export const SIZE_BY: Record<Score, SizeOf> = { bytes: byteCount, chars: charCount };

/** The bytes that arrive when a web form sends each newline as CRLF. */
export function crlfByteCount(code: string): number {
  return byteCount(code.replaceAll("\n", "\r\n"));
}

export interface Size {
  bytes: number;
  chars: number;
  /** Only where the site may count newlines twice, and that changes the size. */
  crlfBytes: number | null;
}

export function sizeOf(code: string, site?: SiteName): Size {
  const isCrlf = site !== undefined && SITES[site].sendsCrlf && code.includes("\n");
  return { bytes: byteCount(code), chars: charCount(code), crlfBytes: isCrlf ? crlfByteCount(code) : null };
}
