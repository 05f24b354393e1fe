import type { Implements } from '../definition.js';
import type { FoxApi } from './api.js';

export const calls = {} satisfies Implements<FoxApi>;

export const sceneCalls = {};
