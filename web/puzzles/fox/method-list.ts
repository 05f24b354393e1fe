import type { methodNames } from '../../i18n/teaching/fox.js';

export type Method = keyof typeof methodNames;

/** In the order of the C++ enum. */
export const METHODS: Method[] = ['simulation', 'recursion', 'loop', 'closed', 'jumps'];
