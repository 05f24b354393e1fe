import type { Implements } from '../definition.js';
import type { HandkerchiefApi } from './api.js';
import { analyze, chase } from './race-calls.js';
import { convergence, expected, replay, simulate } from './round-calls.js';
import { teachingCalls } from './teaching-calls.js';
import { alliances, coalition, exportNfg, guarded } from './team-calls.js';
import { exportPomdp, watch, watchPlay } from './watch-calls.js';

export const calls = {
  analyze,
  simulate,
  expected,
  coalition,
  alliances,
  exportNfg,
  watch,
  exportPomdp,
} satisfies Implements<Omit<HandkerchiefApi, 'parseRoster' | 'check'>>;

export const sceneCalls = { ...teachingCalls, chase, convergence, replay, guarded, watchPlay };
