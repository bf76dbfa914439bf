#!/usr/bin/env node
// An older Node may not even parse the rest, so this file imports nothing until it knows.

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);

if (major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19)) {
  import("./main.ts");
} else {
  process.stderr.write(`golf: needs Node 20.19+, 22.13+ or 24+, and this is Node ${process.versions.node}\n`);
  process.exitCode = 2;
}
