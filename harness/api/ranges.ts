// Shared by the library's options and the command's flags.

export const DEFAULTS = { runs: 1000, runsOnEngine: 100, time: 10, score: "bytes" } as const;

export const RANGES = {
  runs: [0, 1e9],
  seed: [-(2 ** 31), 2 ** 32 - 1],
  time: [0.1, 86_400],
  steps: [1, 1e12],
} as const;
