import { platform } from '#platform';
import type { catalog } from './catalog.js';
import type { CallsOf } from './definition.js';
import type { Lab } from './index.js';
import { localCalls } from './local-calls.js';
import { Pool } from './pool.js';
import type { Menu } from './protocol.js';
import { solverFactory } from './solver.js';
import type { CallOptions } from './types.js';

/** The public calls together with those that only the scenes use. */
export type SceneLab = {
  [Puzzle in keyof typeof catalog]: Lab[Puzzle] & CallsOf<(typeof catalog)[Puzzle]['sceneCalls']>;
};

type AnyCall = (args: never, options?: CallOptions) => Promise<unknown>;

const startSolver = solverFactory(platform);

export class Engine {
  private constructor(
    private readonly pool: Pool,
    private readonly menu: Menu,
  ) {}

  static async start(): Promise<Engine> {
    const pool = new Pool(startSolver);
    return new Engine(pool, await pool.open());
  }

  publicLab(): Lab {
    return { ...this.#bind(({ calls }) => calls), dispose: () => this.pool.dispose() } as unknown as Lab;
  }

  /** Every call, with these options unless it is given its own. */
  sceneLab(defaults: CallOptions): SceneLab {
    return this.#bind(({ calls, sceneCalls }) => [...calls, ...sceneCalls], defaults) as unknown as SceneLab;
  }

  #bind(namesOf: (entry: Menu[string]) => string[], defaults?: CallOptions) {
    const lab: Record<string, Record<string, AnyCall>> = {};
    for (const [puzzle, entry] of Object.entries(this.menu)) {
      lab[puzzle] = {};
      for (const [name, call] of Object.entries(localCalls[puzzle] ?? {})) {
        lab[puzzle][name] = (args, options) => call(args, this.sceneLab({}), { ...defaults, ...options });
      }
      for (const name of namesOf(entry)) {
        lab[puzzle][name] = (args, options) => this.pool.run({ puzzle, name, args }, { ...defaults, ...options });
      }
    }
    return lab;
  }
}

let shared: Promise<Engine> | undefined;

/** The one engine of all elements on a page. */
export function sharedEngine(): Promise<Engine> {
  shared ??= Engine.start().catch((error) => {
    shared = undefined;
    throw error;
  });
  return shared;
}
