import type { Scoring } from '../../engine/balls/api.js';
import { fieldText, gameText, takeList } from '../../i18n/balls/game.js';
import type { Phrase } from '../../i18n/phrase.js';
import { choiceField, integerField, integersField, unlisted } from '../fields.js';
import type { Values } from '../scene.js';

/** Moves that were made in one game mean nothing in another. */
export const restarts = { clears: ['takes', 'expanded'] };

/** The arguments of `balls.solve` that every scene shares. */
export const gameFields = {
  moves: integersField({
    ...restarts,
    label: fieldText.moves,
    hint: fieldText.movesHint,
    initial: '1,2,3',
    shared: true,
  }),
  n: integerField({ ...restarts, label: fieldText.n, hint: fieldText.nHint, initial: '15', shared: true }),
  scoring: choiceField<Scoring>({
    ...restarts,
    label: fieldText.scoring,
    choices: fieldText.scorings,
    initial: 'odd',
    shared: true,
    wide: true,
  }),
};

export const heldFields = {
  mine: integerField({ ...restarts, label: fieldText.mine, initial: '0', advanced: true }),
  theirs: integerField({ ...restarts, label: fieldText.theirs, initial: '0', advanced: true }),
};

export const takesField = unlisted(integersField({ label: fieldText.takes, initial: '' }));

export type Game = Values<typeof gameFields>;

export const handsMatter = (scoring: Scoring) => scoring === 'odd' || scoring === 'even';

/** For display: ascending and distinct. */
export function sortedMoves(moves: readonly (number | bigint)[]): number[] {
  return [...new Set(moves.map(Number))].sort((a, b) => a - b);
}

export function ruleOf({ moves, scoring }: { moves: readonly (number | bigint)[]; scoring: Scoring }): Phrase {
  return gameText.rule(fieldText.scorings[scoring], takeList(sortedMoves(moves)));
}
