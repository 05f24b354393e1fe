import type { methodNames } from '../../i18n/teaching/fox.js';

export type Method = keyof typeof methodNames;

/** In the order of the C++ enum. */
export const METHODS: Method[] = ['simulation', 'recursion', 'loop', 'closed', 'jumps'];

/** What the C++ and Java listings hold without overflow. */
export const LARGEST = 10n ** 18n;
