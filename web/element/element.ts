import { adoptStyles } from '../stage/styles.js';
import { Attributes } from './attributes.js';
import { homeOf } from './host-page.js';
import { figureChanged, kitArrival } from './kit/define.js';
import { Session } from './session.js';
import { sessions } from './sessions.js';
import type { RingLabControls, RingLabEvents } from './types.js';
import { Display } from './view/display.js';

/** Room for the element before it has been seen, so that a page does not jump. */
const HOST_STYLES =
  ':host{display:block}:host([hidden]){display:none}.waiting{min-height:min(28rem,var(--ring-lab-picture-height,28rem))}';

/** A function, because HTMLElement does not exist where a server imports this file. */
export function elementClass(): CustomElementConstructor {
  return class extends HTMLElement implements RingLabControls {
    readonly #root = this.attachShadow({ mode: 'open' });
    readonly #placeholder = Object.assign(document.createElement('div'), { className: 'waiting' });
    readonly #attributes = new Attributes(this, (patch) => this.#session.configure(patch));
    readonly #sightings = new IntersectionObserver((entries) => this.#sighted(entries), { rootMargin: '100px' });
    readonly #session: Session = new Session({
      changed: () => this.#changed(),
      progressed: () => this.#display?.updatePanels(),
      moved: () => this.#display?.animate(),
      settled: (known) => this.#attributes.reflect(known, this.#session.settings),
      opened: () => this.#emit('change', { link: this.#session.link }),
      failed: (error) => queueMicrotask(() => this.#emit('error', error)),
      // On a phone the button may be a screen or two below where the next scene begins.
      leaving: () => this.getBoundingClientRect().top < 0 && this.scrollIntoView({ block: 'start' }),
    });
    #display?: Display;
    #announcedStep = 0;

    get answer(): Promise<unknown> {
      return this.#current.run().then(({ answer }) => answer);
    }

    get step(): number {
      return this.#current.player.step;
    }

    set step(step: number) {
      // Frameworks set a property where there is one, with whatever the template holds.
      this.#current.change({ step: step === undefined || step === null ? undefined : String(step) });
    }

    get lastStep(): number {
      return this.#current.solved?.run.lastStep ?? 0;
    }

    get playing(): boolean {
      return this.#current.player.playing;
    }

    get link(): string {
      return this.#current.link;
    }

    set link(link: string) {
      this.#current.link = String(link);
    }

    async seek(step: number): Promise<void> {
      if (Number.isNaN(Number(step))) return;
      const session = this.#current;
      session.start();
      await session.seek(Math.max(0, Math.trunc(Number(step))));
    }

    play(): void {
      this.#current.play();
    }

    pause(): void {
      this.#current.pause();
    }

    connectedCallback(): void {
      sessions.set(this, this.#session);
      this.#session.keeper.home ??= () => homeOf(this);
      adoptStyles(this.#root, HOST_STYLES);
      if (!this.#display) this.#root.append(this.#placeholder);
      // A property that was set before the element was defined would hide the accessor.
      for (const name of ['link', 'step'] as const) {
        if (!Object.hasOwn(this, name)) continue;
        const value = this[name];
        Reflect.deleteProperty(this, name);
        Object.assign(this, { [name]: value });
      }
      this.#current.refresh();
      this.#sightings.observe(this);
    }

    disconnectedCallback(): void {
      // Moving an element disconnects it for a moment, and should cost nothing.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#sightings.disconnect();
        this.#session.player.visible = false;
        this.#session.stop();
        this.#display?.dispose();
        this.#display = undefined;
      });
    }

    /** The session, after any attribute change that the observer has yet to deliver. */
    get #current(): Session {
      this.#attributes.catchUp();
      return this.#session;
    }

    #sighted(entries: IntersectionObserverEntry[]): void {
      const visible = entries[entries.length - 1].isIntersecting && this.isConnected;
      this.#session.player.visible = visible;
      if (!visible) return;
      this.#current.start();
      void this.#show();
    }

    async #show(): Promise<void> {
      // A question may hide the answer, and must be there before the first picture.
      await kitArrival();
      if (this.#display || !this.isConnected) return;
      this.#placeholder.remove();
      this.#display = new Display(this.#root, this.#session);
    }

    #changed(): void {
      figureChanged();
      this.#display?.update();
      const step = this.#session.player.shown?.step ?? this.#announcedStep;
      if (step === this.#announcedStep) return;
      this.#announcedStep = step;
      this.#emit('step', { step, lastStep: this.#session.solved?.run.lastStep ?? 0 });
    }

    #emit<Type extends keyof RingLabEvents>(type: Type, detail: RingLabEvents[Type]['detail']): void {
      this.dispatchEvent(new CustomEvent(type, { detail }));
    }
  };
}
