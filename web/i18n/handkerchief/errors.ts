import { readable } from '../phrase.js';

export const gameErrors = {
  gapCount: (players: number, gaps: number) => ({
    en: `gaps must hold one distance for each of the ${players} players, not ${gaps}.`,
    zh: `gaps 必须为 ${players} 个人各给一个间距，现在有 ${gaps} 个。`,
  }),
  crowded: (limit: number) => ({
    en: `A ring with shortcuts takes 2 to ${readable(limit)} players.`,
    zh: `有近道时，人数必须在 2 到 ${readable(limit)} 之间。`,
  }),
  range: {
    en: 'reactionRange must be { min, max } with min ≤ max, or { spread } alone.',
    zh: 'reactionRange 必须是 { min, max }（min ≤ max），或者只给 { spread }。',
  },
  isRunner: (name: string, runner: number) => ({
    en: `${name} may name any seat but the runner's, which is ${runner}.`,
    zh: `${name} 不能是丢手绢的人（${runner} 号），请选其他座位。`,
  }),
  repeated: (name: string, seat: number) => ({
    en: `${name} lists seat ${seat} twice; give each seat once.`,
    zh: `${name} 里 ${seat} 号出现了两次，每个座位只能写一次。`,
  }),
};
