import type { Implements } from '../definition.js';
import type { BallsApi } from './api.js';

export const calls = {} satisfies Implements<BallsApi>;

export const sceneCalls = {};
