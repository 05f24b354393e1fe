// The picture of a game: the pile, the moves on offer, and both hands.
import type { Verdict } from '../../engine/balls/api.js';
import { verdictNames } from '../../i18n/balls/game.js';
import { matchText, playerNames } from '../../i18n/balls/match.js';
import type { Phrase } from '../../i18n/phrase.js';
import { between, clamp, ease, mix, phase } from '../../stage/motion.js';
import type { Point, Surface } from '../../stage/surface.js';
import { type Area, drawBall, Tray } from './tray.js';
import { COLORS, drawVerdictBox, SIGNS } from './verdicts.js';

export const PLAYER_COLORS = ['first', 'second'] as const;

export interface Holdings {
  pile: bigint;
  /** The first player's, then the second's. */
  hands: bigint[];
}

export interface Chip {
  id: number;
  take: number;
  legal: boolean;
  verdict?: Verdict;
  chosen: boolean;
}

export interface Board {
  names: Phrase[];
  showsParity: boolean;
  /** What the trays must have room for, so that balls keep their size through a game. */
  capacity: { pile: bigint; hand: bigint };
  now: Holdings;
  /** While a move is in motion: what it leads to. */
  next?: Holdings;
  mover: number;
  /** Present once the game is over. */
  ending?: { winner?: number };
  chips: Chip[];
  hiddenChips: number;
}

const MOST_IN_FLIGHT = 120;

export const boardHeight = (width: number) => clamp(0.66 * width, 350, 620);

function drawFace(surface: Surface, at: Point, radius: number, { names, ending }: Board, player: number): void {
  const line = { stroke: 'paper', width: 0.13 };
  const mood = ending?.winner === undefined ? 0.25 : ending.winner === player ? 0.6 : -0.3;
  surface.placed(at, radius, () => {
    const fill = PLAYER_COLORS[player];
    if (names[player] === playerNames.computer) {
      surface.box({ x: -0.95, y: -0.8 }, 1.9, 1.7, { fill, corner: 0.35 });
      surface.disc({ x: 0, y: -0.95 }, 0.2, { fill });
    } else {
      surface.disc({ x: 0, y: 0 }, 1, { fill });
    }
    for (const x of [-0.36, 0.36]) surface.disc({ x, y: -0.2 }, 0.14, { fill: 'paper' });
    surface.shape((path) => {
      path.moveTo(-0.42, 0.42 - mood / 3);
      path.quadraticCurveTo(0, 0.42 + mood * 0.8, 0.42, 0.42 - mood / 3);
    }, line);
    if (ending?.winner === player)
      surface.shape(new Path2D('M-.6-.85-.75-1.5-.3-1.2 0-1.65.3-1.2.75-1.5.6-.85Z'), { fill: '#e6b422' });
  });
}

function drawPlayer(surface: Surface, { x, y, width }: Area, unit: number, board: Board, player: number): void {
  const left = x + 2.7 * unit;
  const lettering = { align: 'left', maxWidth: width - 2.7 * unit } as const;
  drawFace(surface, { x: x + 1.25 * unit, y: y - 1.5 * unit }, 1.05 * unit, board, player);
  const name = { ...lettering, size: 0.9 * unit, color: PLAYER_COLORS[player] };
  surface.text(board.names[player], { x: left, y: y - 2.15 * unit }, name);
  const held = matchText.held(board.now.hands[player], board.showsParity);
  const size = Math.min(
    1.1 * unit,
    (unit * lettering.maxWidth) / (surface.textWidth(held, { size: unit, bold: true }) + 1),
  );
  surface.text(held, { x: left, y: y - 0.95 * unit }, { ...lettering, size, bold: true });
}

function drawChips(surface: Surface, area: Area, unit: number, { chips, hiddenChips, mover }: Board): void {
  const places = chips.length + (hiddenChips > 0 ? 1 : 0);
  const pitch = Math.min(area.width / places, 5.6 * unit);
  const left = area.x + (area.width - pitch * places) / 2;
  const middle = area.y + area.height / 2;
  for (const [index, { id, take, legal, chosen, verdict: given }] of chips.entries()) {
    const verdict = surface.concealed ? undefined : given;
    const corner = { x: left + index * pitch + 3, y: area.y };
    const x = corner.x + pitch / 2 - 3;
    const words = surface.textWidth(matchText.take(take), { size: unit, bold: true }) < pitch - 14;
    const label = words ? matchText.take(take) : String(take);
    const size = Math.min(unit, (1.5 * (pitch - 10)) / String(take).length);
    const draw = () => {
      drawVerdictBox(surface, corner, pitch - 6, area.height, verdict);
      if (chosen) surface.box(corner, pitch - 6, area.height, { stroke: PLAYER_COLORS[mover], width: 3, corner: 10 });
      surface.text(label, { x, y: middle - (verdict ? 0.65 * unit : 0) }, { size, bold: !verdict });
      if (verdict)
        surface.text(
          SIGNS[verdict],
          { x, y: middle + 0.7 * unit },
          { size: 1.4 * unit, bold: true, color: COLORS[verdict] },
        );
    };
    surface.placed({ x: 0, y: 0 }, 1, draw, { alpha: legal ? 1 : 0.3 });
    const radius = Math.max(Math.min(pitch, area.height) / 2, pitch / 2 - 8);
    surface.spot({ id, x, y: middle, radius, label: matchText.take(take, verdict && verdictNames[verdict]) });
  }
  if (hiddenChips === 0) return;
  const more = { x: left + (places - 0.5) * pitch, y: middle };
  const fits = surface.textWidth(matchText.moreMoves(hiddenChips), { size: 0.85 * unit }) < pitch;
  surface.text(fits ? matchText.moreMoves(hiddenChips) : '…', more, { size: 0.85 * unit, color: 'muted' });
}

function drawFlight(surface: Surface, from: Tray, to: Tray, { now, next = now, mover }: Board, progress: number): void {
  const [source, target] = [from.shown(now.pile), to.shown(next.hands[mover])];
  const flying = Math.min(Number(now.pile - next.pile), source, target, MOST_IN_FLIGHT);
  for (let index = 0; index < flying; index++) {
    const delay = (0.3 * index) / flying;
    const share = ease(phase(progress, delay, delay + 0.7));
    const at = between(from.slot(source - 1 - index), to.slot(target - flying + index), share);
    const lifted = { x: at.x, y: at.y - Math.sin(Math.PI * share) * surface.height * 0.12 };
    drawBall(surface, lifted, mix(from.radius, to.radius, share), PLAYER_COLORS[mover]);
  }
}

export function drawBoard(surface: Surface, board: Board, progress: number): void {
  const { now, next, mover, capacity } = board;
  const unit = clamp(Math.min(surface.width / 23, surface.height / 24), 11, 30);
  const [left, width] = [2, surface.width - 4];
  const trayHeight = (surface.height - 10.2 * unit - 2) / 2;
  const pileArea = { x: left, y: 2.2 * unit, width, height: trayHeight };
  const chipArea = { x: left, y: pileArea.y + trayHeight + 0.7 * unit, width, height: 3.4 * unit };
  const handWidth = (width - unit) / 2;
  const handAreas = [0, 1].map((player) => ({
    x: left + player * (handWidth + unit),
    y: surface.height - trayHeight - 2,
    width: handWidth,
    height: trayHeight,
  }));

  const pile = new Tray(pileArea, capacity.pile, 1.25 * unit, 'accent');
  const hands = handAreas.map((area, player) => new Tray(area, capacity.hand, pile.radius, PLAYER_COLORS[player]));
  const title = matchText.pile((next ?? now).pile);
  const size = Math.min(1.2 * unit, (unit * width) / surface.textWidth(title, { size: unit, bold: true }));
  surface.text(title, { x: surface.width / 2, y: 1.1 * unit }, { size, bold: true });
  pile.draw(surface, (next ?? now).pile, 0.9 * unit);
  for (const [player, area] of handAreas.entries()) {
    hands[player].draw(surface, now.hands[player], 0.9 * unit);
    drawPlayer(surface, area, unit, board, player);
  }
  const { x, y } = handAreas[mover];
  if (!board.ending)
    surface.box({ x, y }, handWidth, trayHeight, { stroke: PLAYER_COLORS[mover], width: 2.5, corner: 12 });
  drawChips(surface, chipArea, unit, board);
  if (next) drawFlight(surface, pile, hands[mover], board, progress);
}
