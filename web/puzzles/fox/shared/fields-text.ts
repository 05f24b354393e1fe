import { quoted } from '../../../i18n/typed.js';
import { worded } from './wording.js';

const fox = {
  n: { en: 'Holes n', zh: '洞数 n' },
  m: { en: 'Step m', zh: '步长 m' },
  mHint: { en: 'Or a list, such as 2, 5', zh: '也可以是列表，如 2, 5' },
  formulaHint: { en: 'Or a list, 2, 5, or a formula of the turn, t^2', zh: '也可以是列表 2, 5，或轮次 t 的公式 t^2' },
  formulaNeedsClosing: {
    en: 'A formula works only where holes close. Here, give a step, a list of steps, or a growth per turn.',
    zh: '只有洞会关闭时才能用公式。这里请填一个步长、步长列表，或每轮的增加量。',
  },
  listOrFormula: {
    en: 'For steps that go on changing, give a formula of the turn t: t is 1, 2, 3, …, and 2t-1 is 1, 3, 5, …. For steps that repeat, list them once.',
    zh: '步长一直变下去，请写成轮次 t 的公式：t 就是 1、2、3……，2t-1 就是 1、3、5……。几个步长循环使用，写一遍即可。',
  },
  oneStepOrSeveral: (typed: string) => {
    const [whole, one, list] = [typed, typed.replaceAll(',', ''), typed.replaceAll(',', ', ')].map(quoted);
    return {
      en: `${whole} could be one step or several. Write ${one} for one, or ${list} for a list.`,
      zh: `${whole}既可能是一个步长，也可能是几个。一个步长请写${one}，列表请写${list}。`,
    };
  },
  start: { en: 'Start counting at hole', zh: '从几号洞数起' },
  firstHole: { en: 'Or: first hole checked', zh: '或：第一个检查的洞' },
  direction: { en: 'Direction', zh: '方向' },
  directions: {
    cw: { en: 'Clockwise', zh: '顺时针' },
    ccw: { en: 'Anticlockwise', zh: '逆时针' },
    alternate: { en: 'Alternating', zh: '顺逆交替' },
  },
  growth: { en: 'Growth per turn', zh: '步长每轮增加' },
  passwords: { en: 'Passwords', zh: '各洞的密码' },
  passwordsHint: {
    en: 'One per hole. A closed hole’s password is the next step.',
    zh: '每个洞一个；洞关闭后，它的密码就是下一次的步长。',
  },
  foxes: { en: 'Several foxes', zh: '多只狐狸' },
  foxesHint: {
    en: 'Such as: m=4; m=3 start=n direction=ccw growth=1',
    zh: '例如：m=4; m=3 start=n direction=ccw growth=1',
  },
  foxSettings: {
    en: 'Put “;” between one and the next. Each may set m, start, direction and growth once, as in m=3 start=10.',
    zh: '各组之间用“;”隔开。每组的 m、start、direction、growth 各写一次即可，如 m=3 start=10。',
  },
  together: { en: 'Foxes count at the same time', zh: '狐狸同时数' },
  wording: { en: 'Wording', zh: '题目说法' },
  wordings: {
    fox: { en: 'Fox and rabbit', zh: '狐狸找兔子' },
    people: { en: 'People counting off', zh: '围成一圈报数' },
    monkeys: { en: 'Monkeys choosing a king', zh: '猴子选大王' },
  },
  numbering: { en: 'Numbering', zh: '编号方式' },
  numberings: { 1: { en: 'From 1', zh: '从 1 开始' }, 0: { en: 'From 0', zh: '从 0 开始' } },
  counting: { en: 'Meaning of m', zh: 'm 的含义' },
  countings: { count: { en: 'Count m', zh: '数到第 m 个' }, skip: { en: 'Skip m', zh: '跳过 m 个' } },
  convention: (first: number, skips: boolean) => ({
    en: `Numbered from ${first} · ${skips ? 'skip m, check the next' : 'count m, check the m-th'}`,
    zh: `洞从 ${first} 开始编号 · ${skips ? '跳过 m 个，检查下一个' : '数到第 m 个就检查'}`,
  }),
  hole: { en: 'Hole', zh: '洞' },
  turn: { en: 'Turn', zh: '轮次' },
  holeNamed: (hole: string) => ({ en: `Hole ${hole}`, zh: `${hole} 号洞` }),
};

export const fieldText = worded(fox, ({ en, zh }) => ({
  n: { en: `${en.Many} n`, zh: `${zh.size} n` },
  m: { en: 'Count to m', zh: '报到 m' },
  start: { en: 'Start counting at number', zh: '从几号开始报数' },
  firstHole: { en: 'Or: first one out', zh: `或：第一个${zh.leaves}的编号` },
  passwords: { en: 'Passwords', zh: '各自的密码' },
  passwordsHint: {
    en: `One per ${en.one}. The password of the one who is out is the next count.`,
    zh: `每${zh.some}一个；谁${zh.leaves}，谁的密码就是下一次的 m。`,
  },
  foxes: { en: 'Several counts', zh: '多路报数' },
  together: { en: 'The counts run at the same time', zh: '各路同时报数' },
  convention: (first: number, skips: boolean) => ({
    en: `Numbered from ${first} · ${skips ? 'skip m, and the next is out' : 'whoever says m is out'}`,
    zh: `从 ${first} 开始编号 · ${skips ? `跳过 m 个，下一个${zh.leaves}` : `报到 m 的${zh.leaves}`}`,
  }),
  hole: { en: en.One, zh: `${zh.noun}的编号` },
  holeNamed: (hole: string) => ({ en: `${en.One} ${hole}`, zh: `${hole} ${zh.numbered}` }),
}));
