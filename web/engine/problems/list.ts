import { record } from '../arguments.js';
import type { ProblemListing } from './api.js';
import { problemTitles } from './titles.js';

export function list(args: unknown = {}): ProblemListing[] {
  record({})(args, '');
  return problemTitles.map(({ id, puzzle, source, title }) => ({ id, puzzle, title: `${source.en}: ${title.en}` }));
}
