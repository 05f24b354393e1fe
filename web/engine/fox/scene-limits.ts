/** What the scenes can show, where that is less than the calls can answer. */
export const sceneLimits = {
  /** A hunt whose whole order the page holds. */
  mappedHoles: 10_000_000,
  /** Checks or turns in one window of a trace. */
  window: 4096,
  /** Chances in one window of a chase. */
  windowHeat: 2_000_000,
  /** The largest ring, and the most steps, in a table of survivors. */
  patternHoles: 2048,
  patternSteps: 100,
};
