import type { Phrase } from '../../../i18n/phrase.js';
import { worded } from '../shared/wording.js';

export const explainText = worded(
  {
    recurrence: {
      en: 'After one check the same puzzle is left, with one hole fewer and its start moved on by the step. So if f(n) is how far the safe hole lies from the start, then f(1) = 0 and:',
      zh: '检查一次之后，剩下的仍是同一个问题，只是少了一个洞，起点也后移了一个步长。设 f(n) 为安全洞到起点的距离，则 f(1) = 0，并且：',
    },
    fromStart: (distance: string, hole: string): Phrase => ({
      en: `Going ${distance} on from the start gives hole ${hole}.`,
      zh: `从起点往后数 ${distance} 个洞，就是 ${hole} 号洞。`,
    }),
    variant: (n: string) => ({
      en: `With n = ${n} this hunt is played out, check by check, without walking from hole to hole. Whole laps change nothing, so a count of s on r open holes ends this far past its first hole (here, on the first turn):`,
      zh: `这种走法要把 ${n} 次检查逐次模拟，但不必挨个洞去数。绕整圈不改变结果，所以在 r 个开着的洞中数 s 个，终点与第一个洞的距离是（以第一轮为例）：`,
    }),
  },
  ({ en, zh }) => ({
    recurrence: {
      en: `Once one is out the same puzzle is left, with one ${en.one} fewer and its start moved on by m. So if f(n) is how far the ${en.winner} stands from the start, then f(1) = 0 and:`,
      zh: `${zh.leaves}一个之后，剩下的仍是同一个问题，只是少了一${zh.some}，起点也后移了 m 位。设 f(n) 为${zh.winner}到起点的距离，则 f(1) = 0，并且：`,
    },
    fromStart: (distance: string, hole: string) => ({
      en: `Going ${distance} on from the start gives ${en.one} ${hole}.`,
      zh: `从起点往后数 ${distance} 位，就是 ${hole} ${zh.numbered}。`,
    }),
    variant: (n: string) => ({
      en: `With n = ${n} this is played out, count by count. Whole laps change nothing, so a count of s among r ${en.many} ends this far past the first of them (here, on the first turn):`,
      zh: `这种报法要把 ${n} ${zh.some}逐个模拟。绕整圈不改变结果，所以 r ${zh.some}报数到 s，终点与起点的距离是（以第一轮为例）：`,
    }),
  }),
);
