const CELLS = 12;

/** Each target's race, from the table of `targetsUnder`. `shortest` is the shortest run that escapes, so far. */
export function tracedTargets(table: Float64Array) {
  return Array.from({ length: table.length / CELLS }, (_, row) => {
    const cells = table.subarray(CELLS * row);
    const [seat, goal, run, chase, runTime, chaseTime, critical, escapes, shortest, min, max, chance] = cells;
    return { seat, goal, run, chase, runTime, chaseTime, critical, escapes: escapes === 1, shortest, min, max, chance };
  });
}
