import { listingOf } from '../teaching/listing.js';
import memoJava from './listings/Memo.java';
import memoCpp from './listings/memo.cpp';
import memoPython from './listings/memo.py';
import plainJava from './listings/Plain.java';
import plainCpp from './listings/plain.cpp';
import plainPython from './listings/plain.py';

export const listings = {
  plain: listingOf('plain', plainCpp, plainJava, plainPython),
  memo: listingOf('memo', memoCpp, memoJava, memoPython),
};
