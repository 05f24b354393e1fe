import type { Display } from './display.js';

/** Something that is fetched when a render first asks for it, and then causes another render. */
export class Lazy<T> {
  #value?: T;
  #asked = false;

  constructor(
    private readonly display: Display,
    private readonly fetch: () => T | Promise<T>,
  ) {}

  get value(): T | undefined {
    const { display } = this;
    if (!this.#asked && display.session.solved) {
      this.#asked = true;
      display.session.attempt(async () => {
        this.#value = await this.fetch();
        display.update();
      });
    }
    return this.#value;
  }
}
