import { quoted } from '../typed.js';

export const fieldText = {
  n: { en: 'Holes n', zh: '洞数 n' },
  m: { en: 'Step m', zh: '步长 m' },
  mHint: { en: 'Or a list, such as 2, 5', zh: '也可以是列表，如 2, 5' },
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
    en: 'Such as: m=4; m=3 start=10 direction=ccw growth=1',
    zh: '例如：m=4; m=3 start=10 direction=ccw growth=1',
  },
  foxSettings: {
    en: 'Separate foxes with “;”. Each may set m, start, direction and growth once, as in m=3 start=10.',
    zh: '狐狸之间用“;”隔开。每只狐狸的 m、start、direction、growth 各写一次即可，如 m=3 start=10。',
  },
  together: { en: 'Foxes count at the same time', zh: '狐狸同时数' },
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
