import type { Listing } from '../scene.js';

export function listingOf(name: string, cpp: string, java: string, python: string): Listing {
  return {
    cpp: { file: `${name}.cpp`, source: cpp },
    java: { file: `${name[0].toUpperCase()}${name.slice(1)}.java`, source: java },
    python: { file: `${name}.py`, source: python },
  };
}
