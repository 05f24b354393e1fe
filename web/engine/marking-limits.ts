export const limits = {
  checkedCharacters: 10_000_000,
  checkedCases: 1000,
  /** n, where the answer is a list of holes. */
  checkedHoles: 1_000_000,
  /** The sum of min(n, m) over several fox cases. */
  checkedWork: 10_000_000,
};
