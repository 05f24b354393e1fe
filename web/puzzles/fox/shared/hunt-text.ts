import { worded } from './wording.js';

export interface Count {
  /** From 1, where there are several. */
  fox?: number;
  step: string;
  skips: boolean;
  clockwise: boolean;
  hole: string;
}

const fox = {
  opening: (n: string) => ({
    en: `Open holes: ${n}. The rabbit wants the one that is checked last.`,
    zh: `共有 ${n} 个洞，兔子想躲进最后才被检查的那一个。`,
  }),
  counts: ({ fox, step, skips, clockwise, hole }: Count, closes = false) => ({
    en: `${fox ? `Fox ${fox}` : 'The fox'} ${skips ? 'skips' : 'counts'} ${step}${clockwise ? '' : ' anticlockwise'} and checks hole ${hole}${closes ? ', which closes' : ''}.`,
    zh: `狐狸${fox ? ` ${fox} ` : ''}${clockwise ? '' : '逆时针'}${skips ? '跳过' : '数'} ${step} 个洞，检查 ${hole} 号洞${closes ? '，这个洞随即关闭' : ''}。`,
  }),
  safeHole: { en: 'is the safe hole', zh: '号是安全洞' },
  closeTogether: { en: 'The picks close together.', zh: '选中的洞同时关闭。' },
  skipsTo: (checks: string) => ({ en: `On to check ${checks}.`, zh: `快进到第 ${checks} 次检查。` }),
  last: (hole: string) => ({
    en: `Hole ${hole} is checked last: the safe hole.`,
    zh: `${hole} 号洞最后才被检查，它就是安全洞。`,
  }),
  open: { en: 'open', zh: '个洞还开着' },
  soFar: { en: 'Order so far', zh: '目前的检查顺序' },
  safe: (hole: string) => ({ en: `The safe hole is ${hole}`, zh: `安全洞是 ${hole} 号` }),
  order: { en: 'The whole order', zh: '完整的检查顺序' },
  copyOrder: { en: 'Copy the order', zh: '复制顺序' },
  copyAnswer: { en: 'Copy the answer', zh: '复制答案' },
  stretch: (first: string, last: string) => ({ en: `${first} to ${last}`, zh: `${first} 至 ${last} 号` }),
  place: { en: 'Check', zh: '第几次检查' },
  question: { en: 'Which hole will be checked last? Pick it.', zh: '哪个洞最后才被检查？请点选。' },
  checkedAs: (hole: string, place: string, n: string) => ({
    en: `Hole ${hole} is check ${place} of ${n}.`,
    zh: `${hole} 号洞在 ${n} 次检查中排第 ${place}。`,
  }),
  presets: {
    josephus: { en: 'Josephus: 41 in a ring, every third', zh: '约瑟夫问题：n = 41，数到 3' },
    small: { en: 'A small ring', zh: '小圆环' },
    alternate: { en: 'There and back', zh: '顺逆交替' },
    growing: { en: 'A growing step', zh: '步长递增' },
    listed: { en: 'Steps 2, 5, 3, anticlockwise', zh: '步长 2、5、3，逆时针' },
    doubling: { en: 'A step of 2^t', zh: '步长是 2^t' },
    primes: { en: 'The t-th prime as the step', zh: '步长是第 t 个素数' },
    passwords: { en: 'Password ring', zh: '密码环' },
    foxes: { en: 'Three counts in turn', zh: '三路轮流数' },
    million: { en: 'A ring of a million', zh: 'n 是一百万' },
    huge: { en: 'A ring of 10^18', zh: 'n 是 10^18' },
  },
};

export const huntText = worded(fox, ({ en, zh }) => ({
  opening: (n: string) => ({
    en: `${en.Many} in the ring: ${n}. They count off. Who will ${en.win}?`,
    zh: `${n} ${zh.some}围成一圈，依次报数。${zh.which}会${zh.wins}？`,
  }),
  counts({ fox, step, skips, clockwise, hole }: Count, closes = false) {
    const count = {
      en: `${fox ? `Count ${fox}` : 'The count'} ${skips ? 'skips' : 'goes to'} ${step}${clockwise ? '' : ' anticlockwise'}`,
      zh: `${fox ? `第 ${fox} 路` : ''}${clockwise ? '' : '逆时针'}${skips ? `跳过 ${step} ${zh.some}` : `报数到 ${step}`}`,
    };
    return {
      en: `${count.en}, and ${en.one} ${hole} is ${closes ? 'out' : 'picked'}.`,
      zh: `${count.zh}，${hole} ${zh.numbered}${closes ? zh.leaves : '被选中'}。`,
    };
  },
  safeHole: { en: en.wins, zh: `号${zh.wins}` },
  closeTogether: { en: 'Those picked are out together.', zh: `被选中的同时${zh.leaves}。` },
  skipsTo: (checks: string) => ({ en: `On to count ${checks}.`, zh: `快进到第 ${checks} 次${zh.leaves}。` }),
  last: (hole: string) => ({ en: `${en.One} ${hole} ${en.wins}.`, zh: `${hole} ${zh.numbered}${zh.wins}。` }),
  open: { en: 'still in', zh: `${zh.some}还在圈里` },
  soFar: { en: 'Order so far', zh: `目前的${zh.leaves}顺序` },
  safe: (hole: string) => ({ en: `${en.One} ${hole} ${en.wins}`, zh: `${hole} ${zh.numbered}${zh.wins}` }),
  order: { en: 'The whole order', zh: `完整的${zh.leaves}顺序` },
  place: { en: 'Place in the order', zh: `第几个${zh.leaves}` },
  question: { en: `Who will ${en.win}? Pick one.`, zh: `${zh.which}会${zh.wins}？请点选。` },
  checkedAs: (hole: string, place: string, n: string) => ({
    en: `${en.One} ${hole} has place ${place} of ${n} in the order.`,
    zh: `${n} ${zh.some}中，${hole} 号第 ${place} 个${zh.leaves}。`,
  }),
}));
