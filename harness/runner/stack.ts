import type { Limits } from "../core/sites/site.ts";

// V8 must be told of a stack that the system has really given, or Node crashes. Where the hard limit is lower than the
// wish, as on macOS, the hard limit is what there is.
const RAISE_STACK = (kb: number): string =>
  `ulimit -s ${kb} 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@" --stack-size=$(($(ulimit -s) - 512)) "$0"`;

/** The command that runs a file on a Node, with a larger stack if the limits grant one. Windows has no way to. */
export function nodeCommand(node: string[], file: string, { stackMb }: Pick<Limits, "stackMb">): string[] {
  if (stackMb === undefined || process.platform === "win32") return [...node, file];
  return ["/bin/sh", "-c", RAISE_STACK(Math.ceil(stackMb * 1024)), file, ...node];
}
