import type { Phrase } from '../phrase.js';

export interface Count {
  /** From 1, where there are several. */
  fox?: number;
  step: string;
  skips: boolean;
  clockwise: boolean;
  hole: string;
}

export const huntText = {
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
  leap: (checks: string) => ({ en: `On to check ${checks}.`, zh: `快进到第 ${checks} 次检查。` }),
  last: (hole: string) => ({
    en: `Hole ${hole} is checked last: the safe hole.`,
    zh: `${hole} 号洞最后才被检查，它就是安全洞。`,
  }),
  open: { en: 'open', zh: '个洞还开着' },
  soFar: { en: 'Order so far', zh: '目前的检查顺序' },
  safe: (hole: string) => ({ en: `The safe hole is ${hole}`, zh: `安全洞是 ${hole} 号` }),
  order: { en: 'The whole order', zh: '完整的检查顺序' },
  place: { en: 'Check', zh: '第几次检查' },
  question: { en: 'Which hole will be checked last? Pick it.', zh: '哪个洞最后才被检查？请点选。' },
  checkedAs: (hole: string, place: string, n: string) => ({
    en: `Hole ${hole} is check ${place} of ${n}.`,
    zh: `${hole} 号洞在 ${n} 次检查中排第 ${place}。`,
  }),
  recurrence: {
    en: 'After one check the same puzzle is left, with one hole fewer and its start moved on by the step. So if f(n) is how far the safe hole lies from the start, then f(1) = 0 and:',
    zh: '检查一次之后，剩下的仍是同一个问题，只是少了一个洞，起点也向前移了一个步长。设 f(n) 为安全洞到起点的距离，则 f(1) = 0，并且：',
  },
  fromStart: (distance: string, hole: string): Phrase => ({
    en: `Going ${distance} on from the start gives hole ${hole}.`,
    zh: `从起点向前走 ${distance} 个洞，就是 ${hole} 号洞。`,
  }),
  variant: (n: string) => ({
    en: `This hunt is played out, with a counting tree that finds each of the ${n} holes without walking to it. Whole laps change nothing, so a count of s on r open holes ends this far past its first hole:`,
    zh: `这种走法要逐次模拟：用计数树直接找出 ${n} 个洞中的每一个，不必挨个去数。绕整圈不改变结果，所以在 r 个开着的洞中数 s 个，终点与第一个洞的距离是：`,
  }),
  presets: {
    josephus: { en: 'Josephus: 41 holes, every third', zh: '约瑟夫问题：41 个洞，数到 3' },
    small: { en: 'A small ring', zh: '小圆环' },
    alternate: { en: 'There and back', zh: '顺逆交替' },
    growing: { en: 'A growing step', zh: '步长递增' },
    listed: { en: 'Steps 2, 5, 3, anticlockwise', zh: '步长 2、5、3，逆时针' },
    passwords: { en: 'Password ring', zh: '密码环' },
    foxes: { en: 'Three foxes in turn', zh: '三只狐狸轮流数' },
    million: { en: 'A million holes', zh: '一百万个洞' },
    huge: { en: '10^18 holes', zh: '10^18 个洞' },
  },
};
