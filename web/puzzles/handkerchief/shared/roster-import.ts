import type { Player } from '../../../engine/handkerchief/api.js';
import { ROSTER_DEFAULTS } from '../../../reading/class-list/limits.js';
import { Importer } from '../../class-list/importer.js';
import { useClassButton } from '../../class-list/own-class.js';
import type { ClassText, Control, Params, Patch, Person } from '../../scene.js';
import { readPlayers, writePlayers } from './game-format.js';
import { withNewClass } from './seating.js';

const importer = new Importer(false);

const withDefaults = (people: Person[]) =>
  people.map(({ name, speed = ROSTER_DEFAULTS.speed, reaction = ROSTER_DEFAULTS.reaction }) => ({
    name,
    speed,
    reaction,
  }));

export const playersAsClass: ClassText = { read: readPlayers, write: (people) => writePlayers(withDefaults(people)) };

/** A scene's own changes for a new class of this size. */
export type Suit = (params: Params, count: number) => Patch;

/** `seated` is whoever the field holds. */
export function rosterImport(control: Control, seated: Person[], suit?: Suit) {
  const { context, text, view } = control;
  const use = (people: Person[]) => {
    context.class?.adopt(people);
    context.replace({
      ...withNewClass(context.params, people.length),
      ...suit?.(context.params, people.length),
      players: writePlayers(withDefaults(people)),
    });
  };
  // The first player settles most cases, and spares writing out a long list.
  const holds = (players: Player[]) =>
    text.startsWith(writePlayers(players.slice(0, 1))) && writePlayers(players) === text;
  return [useClassButton(control, seated, use), importer.render({ view, refresh: context.refresh, use, holds })];
}
