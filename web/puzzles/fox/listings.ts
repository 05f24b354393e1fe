import { listingOf } from '../teaching/listing.js';
import closedJava from './listings/Closed.java';
import closedCpp from './listings/closed.cpp';
import closedPython from './listings/closed.py';
import jumpsJava from './listings/Jumps.java';
import jumpsCpp from './listings/jumps.cpp';
import jumpsPython from './listings/jumps.py';
import loopJava from './listings/Loop.java';
import loopCpp from './listings/loop.cpp';
import loopPython from './listings/loop.py';
import recursionJava from './listings/Recursion.java';
import recursionCpp from './listings/recursion.cpp';
import recursionPython from './listings/recursion.py';
import simulationJava from './listings/Simulation.java';
import simulationCpp from './listings/simulation.cpp';
import simulationPython from './listings/simulation.py';

export const listings = {
  simulation: listingOf('simulation', simulationCpp, simulationJava, simulationPython),
  recursion: listingOf('recursion', recursionCpp, recursionJava, recursionPython),
  loop: listingOf('loop', loopCpp, loopJava, loopPython),
  closed: listingOf('closed', closedCpp, closedJava, closedPython),
  jumps: listingOf('jumps', jumpsCpp, jumpsJava, jumpsPython),
};
