import type { Implements } from '../definition.js';
import type { HandkerchiefApi } from './api.js';

export const calls = {} satisfies Implements<HandkerchiefApi>;

export const sceneCalls = {};
