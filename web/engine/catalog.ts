import * as balls from './balls/calls.js';
import * as fox from './fox/calls.js';
import * as handkerchief from './handkerchief/calls.js';

/** Each puzzle's public `calls`, and the `sceneCalls` that only the pages use and that may change freely. */
export const catalog = { fox, balls, handkerchief };
