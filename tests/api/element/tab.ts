// An element's session with the real scenes and solvers, and no page.

import assert from 'node:assert/strict';
import { mapValues } from '../../../scripts/build/bundle.mjs';
import { builtModules } from '../../../scripts/build/modules.mjs';
import { classOf } from '../../../web/element/keeping/class-memory.js';
import type { Home } from '../../../web/element/keeping/kept-programs.js';
import { writeLink } from '../../../web/element/link.js';
import type { Params } from '../../../web/puzzles/scene.js';
import { importBundled } from '../../unit/bundled.js';

export const element = await importBundled<typeof import('./entry.js')>(
  'tests/api/element/entry.ts',
  mapValues(builtModules(), (bytes) => JSON.stringify(bytes.toString('base64'))),
);
Object.assign(globalThis, { matchMedia: () => ({ matches: true }), cancelAnimationFrame() {} });

export const APP: Home = { page: '', element: '' };

export class Tab {
  readonly events: string[] = [];
  readonly session = new element.Session({
    changed() {},
    moved() {},
    progressed() {},
    settled() {},
    opened: () => this.events.push('opened'),
    failed: ({ field }) => this.events.push(`failed ${field}`),
  });
  readonly keeper = this.session.keeper;

  /** On a link, or on an author's attributes. */
  static async open(given: string | Params, home?: Home): Promise<Tab> {
    const tab = new Tab();
    if (home) tab.keeper.home = () => home;
    if (typeof given === 'string') tab.session.link = given;
    else tab.session.configure(given);
    await tab.settled();
    return tab;
  }

  get params(): Params {
    return this.session.params;
  }

  get choice() {
    assert.ok(this.session.choice);
    return this.session.choice;
  }

  get answer(): unknown {
    return this.session.solved?.run.answer;
  }

  /** What the app's address holds. */
  get address(): string {
    return writeLink(this.session.enteredSettings);
  }

  /** Waits for the run or its refusal. A fault of ours fails the test. */
  async settled(): Promise<void> {
    await this.session.run().catch((error) => {
      if (error.code === 'internal' || !error.text) throw error;
    });
  }

  enter(name: string, text: string): Promise<void> {
    this.keeper.type(name, text, false);
    this.keeper.drafts.commitAll();
    return this.settled();
  }

  visit(puzzle: string, scene?: string): Promise<void> {
    this.keeper.visit(puzzle, scene);
    return this.settled();
  }

  example(index: number): Promise<void> {
    this.keeper.openExample(element.examplesFor(this.choice.scene, this.params)[index]);
    return this.settled();
  }

  undo(): Promise<void> {
    assert.ok(this.keeper.replaced, 'Undo is offered');
    this.keeper.undo();
    return this.settled();
  }

  /** As the app does for a link or for Back. */
  follow(link: string): Promise<void> {
    this.keeper.leave(false);
    this.session.link = link;
    return this.settled();
  }

  async reloaded(): Promise<Tab> {
    this.keeper.leave(false);
    await classOf(this.keeper.memory).read();
    const tab = new Tab();
    tab.keeper.home = this.keeper.home;
    tab.keeper.memory = new element.Memory(JSON.parse(JSON.stringify(this.keeper.memory.storable)));
    tab.session.link = this.address;
    this.session.stop();
    await tab.settled();
    return tab;
  }
}
