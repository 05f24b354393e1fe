import type { LabError } from '../engine/lab-error.js';

export interface RingLabEvents {
  /** Another step is on show. */
  step: CustomEvent<{ step: number; lastStep: number }>;
  /** A scene was solved and is on show. */
  change: CustomEvent<{ link: string }>;
  /** An attribute or a field was refused, or the solver failed. */
  error: CustomEvent<LabError>;
}

type Listening = {
  [Method in 'addEventListener' | 'removeEventListener']: <Type extends keyof RingLabEvents>(
    type: Type,
    listener: (event: RingLabEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void;
};

export interface RingLabControls {
  /** The current scene's API result. Reading it starts an element that is still off screen. */
  readonly answer: Promise<unknown>;
  /** From 0, the opening position. Setting it seeks. */
  step: number;
  readonly lastStep: number;
  readonly playing: boolean;
  /** The scene and step as a fragment, such as `#/fox?n=41&m=3&step=5&v=1`. Setting it opens one. */
  link: string;
  /** Resolves when the step is on show. */
  seek(step: number): Promise<void>;
  play(): void;
  pause(): void;
}

export type RingLabElement = Listening & HTMLElement & RingLabControls;

declare global {
  interface HTMLElementTagNameMap {
    'ring-lab': RingLabElement;
  }
}
