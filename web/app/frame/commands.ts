import type { RingLabElement } from '../../element/index.js';
import { toAttribute } from '../../element/link.js';

/** Attributes that would run script or restyle the page. */
const UNSAFE_ATTRIBUTE = /^(on[a-z]+|style)$/;

function isSetting([name, value]: [string, unknown]): boolean {
  const isText = value === null || ['string', 'number', 'bigint', 'boolean'].includes(typeof value);
  return isText && /^[a-z][a-zA-Z\d-]*$/.test(name) && !UNSAFE_ATTRIBUTE.test(toAttribute(name));
}

/** The work that a message asks for, or undefined if it is not a well-formed command. */
export function readCommand(lab: RingLabElement, data: unknown): (() => Promise<unknown>) | undefined {
  const { type, step, link, attributes } = Object(data) as Record<string, unknown>;
  const thenState = (act: () => unknown) => async () => {
    await act();
    await lab.answer;
    return { link: lab.link, step: lab.step, lastStep: lab.lastStep, playing: lab.playing };
  };
  switch (type) {
    case 'ring-lab:answer':
      return () => lab.answer;
    case 'ring-lab:state':
      return thenState(() => {});
    case 'ring-lab:play':
      return thenState(() => lab.play());
    case 'ring-lab:pause':
      return thenState(() => lab.pause());
    case 'ring-lab:seek':
      return typeof step === 'number' && step >= 0 ? thenState(() => lab.seek(step)) : undefined;
    case 'ring-lab:open':
      return typeof link === 'string' ? thenState(() => Object.assign(lab, { link })) : undefined;
    case 'ring-lab:set': {
      const entries = attributes?.constructor === Object ? Object.entries(attributes) : undefined;
      if (!entries?.every(isSetting)) return undefined;
      return thenState(() => {
        for (const [name, value] of entries) {
          if (value === null) lab.removeAttribute(toAttribute(name));
          else lab.setAttribute(toAttribute(name), String(value));
        }
      });
    }
    default:
      return undefined;
  }
}
