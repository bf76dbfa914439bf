import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, UserError } from "../core/error.ts";

export const MAX_DATA_BYTES = 64 * 2 ** 20;

const CAUSES: Record<string, string> = {
  ENOENT: "no such file",
  EISDIR: "is a folder, not a file",
  ENOTDIR: "a part of its path is a file, not a folder",
  EACCES: "permission denied",
  EROFS: "the file system is read-only",
  EEXIST: "already exists",
};

function fileError(path: string, error: unknown): UserError {
  if (error instanceof UserError) return error;
  return new UserError(`${path}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error)}`);
}

/** Decodes UTF-8, or UTF-16 behind a BOM. The BOM goes and CRLF becomes LF. */
export function decodeText(bytes: Uint8Array, path: string): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replaceAll("\r\n", "\n");
  } catch {
    throw new UserError(`${path}: not valid ${encoding.toUpperCase()} text; save it as UTF-8`);
  }
}

/** Here and below, `path` is relative to `root`, which is how errors name it. */
export function readBytes(root: string, path: string, maxBytes: number): Uint8Array {
  try {
    const file = join(root, path);
    const { size } = statSync(file);
    if (size > maxBytes) throw new UserError(`${path}: ${size} bytes is over the limit of ${maxBytes}`);
    return readFileSync(file);
  } catch (error) {
    throw fileError(path, error);
  }
}

export function readText(root: string, path: string, maxBytes: number = MAX_DATA_BYTES): string {
  return decodeText(readBytes(root, path, maxBytes), path);
}

/** Writes a new file, and refuses to touch one that exists. */
export function createFile(root: string, path: string, text: string): void {
  try {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: "wx" });
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Replaces a file in one step, so that an interrupted write loses nothing. */
export function replaceFile(root: string, path: string, text: string): void {
  const draft = join(root, `${path}.${process.pid}.tmp`);
  try {
    writeFileSync(draft, text);
    renameSync(draft, join(root, path));
  } catch (error) {
    throw fileError(path, error);
  }
}

export function kindOf(root: string, path: string): "file" | "folder" | undefined {
  try {
    return statSync(join(root, path)).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

/** Orders `sample-2` before `sample-10`, the same in every locale. */
function naturalOrder(left: string, right: string): number {
  const padded = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  return padded(left) < padded(right) ? -1 : 1;
}

/** The visible entries of one kind in a folder; none if the folder is missing. */
export function listFolder(root: string, path: string, kind: "file" | "folder"): string[] {
  if (kindOf(root, path) !== "folder") return [];
  try {
    return readdirSync(join(root, path))
      .filter((name) => !name.startsWith(".") && kindOf(root, join(path, name)) === kind)
      .sort(naturalOrder);
  } catch (error) {
    throw fileError(path, error);
  }
}
