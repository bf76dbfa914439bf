/** Milliseconds since the epoch. The search has no clock of its own, so that a test can hand it one. */
export type Clock = () => number;
