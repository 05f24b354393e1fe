import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { elementText } from '../../i18n/element.js';
import type { Preset, View } from '../../puzzles/scene.js';
import { paramsOf } from '../scene-choice.js';
import type { Session } from '../session.js';

/** Buttons where there is room, and a menu on a phone. */
export function sceneTabs(session: Session, { t }: View) {
  const { choice } = session;
  if (!choice) return html`<div></div>`;
  const scenes = Object.entries(choice.scenes);
  return html`<div role="group" aria-label=${t(elementText.scenes)}>
      ${scenes.map(
        ([name, { title }]) =>
          html`<button type="button" aria-pressed=${name === choice.name} @click=${() => session.go(name, {})}>${t(title)}</button>`,
      )}</div>
    <select aria-label=${t(elementText.scenes)}
      @change=${(event: Event) => session.go((event.target as HTMLSelectElement).value, {})}>
      ${scenes.map(
        ([name, { title }]) => html`<option value=${name} .selected=${live(name === choice.name)}>${t(title)}</option>`,
      )}</select>`;
}

export function presets(session: Session, { t }: View) {
  const { choice, settings } = session;
  if (!choice || choice.scene.presets.length === 0) return nothing;
  const { scene, name } = choice;
  const current = paramsOf(scene, settings);
  const inForce = (preset: Preset) =>
    (preset.scene ?? name) === name &&
    Object.entries(paramsOf(scene, preset.params)).every(([field, text]) => text === current[field]);
  const chosen = scene.presets.find(inForce);
  const open = (event: Event) => {
    const preset = scene.presets[Number((event.target as HTMLSelectElement).value)];
    session.go(preset.scene ?? name, preset.params, preset.transition, false);
  };
  return html`<select aria-label=${t(elementText.presets)} @change=${open}>
    <option disabled .selected=${live(!chosen)}>${t(elementText.choosePreset)}</option>
    ${scene.presets.map(
      (preset, index) => html`<option value=${index} .selected=${live(preset === chosen)}>${t(preset.name)}</option>`,
    )}</select>`;
}
