/** Limits on a roster as a file. Those on its players are in limits.ts. */
export const rosterLimits = {
  /** Bytes, or characters of text. */
  rosterSize: 10_000_000,
  columns: 200,
};
