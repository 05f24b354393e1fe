import { listingOf } from '../teaching/listing.js';
import bestJava from './listings/Best.java';
import bestCpp from './listings/best.cpp';
import bestPython from './listings/best.py';
import chanceJava from './listings/Chance.java';
import chanceCpp from './listings/chance.cpp';
import chancePython from './listings/chance.py';
import escapeJava from './listings/Escape.java';
import escapeCpp from './listings/escape.cpp';
import escapePython from './listings/escape.py';

export const listings = {
  escape: listingOf('escape', escapeCpp, escapeJava, escapePython),
  best: listingOf('best', bestCpp, bestJava, bestPython),
  chance: listingOf('chance', chanceCpp, chanceJava, chancePython),
};
