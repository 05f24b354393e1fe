export const oddsText = {
  mMin: { en: 'Least step', zh: '最小步长' },
  mMax: { en: 'Greatest step', zh: '最大步长' },
  startHint: { en: 'Or “any”, for a random start', zh: '填 any 表示随机起点' },
  opening: (least: string, most: string) => ({
    en: `The fox picks its step at random from ${least} to ${most}. Where should the rabbit hide?`,
    zh: `狐狸在 ${least} 到 ${most} 之间随机选一个步长，兔子该躲在哪里？`,
  }),
  saves: (m: string, hole: string) => ({
    en: `Step ${m} leaves hole ${hole} last, so its bar grows.`,
    zh: `步长为 ${m} 时 ${hole} 号洞留到最后，它的柱子随之变高。`,
  }),
  savesAll: (m: string) => ({
    en: `With step ${m}, each start leaves a different hole last, so all bars grow alike.`,
    zh: `步长为 ${m} 时，不同的起点留下不同的洞，所以每根柱子长得一样多。`,
  }),
  tried: { en: 'steps tried', zh: '种步长已试过' },
  safest: (hole: string, chance: string) => ({
    en: `Safest: hole ${hole}, at ${chance}`,
    zh: `最安全：${hole} 号洞，概率 ${chance}`,
  }),
  even: (chance: string) => ({ en: `Every hole has the same chance, ${chance}`, zh: `每个洞的概率都是 ${chance}` }),
  fair: (chance: string, hopeless: string, n: string, dashed: boolean) => ({
    en: `An even share would be ${chance}${dashed ? ' (dashed)' : ''}. No chance at all: ${hopeless} of the ${n}.`,
    zh: `若机会均等，每个洞应为 ${chance}${dashed ? '（虚线）' : ''}。${n} 个洞中有 ${hopeless} 个毫无机会。`,
  }),
  chance: { en: 'Chance of being last', zh: '留到最后的概率' },
  question: { en: 'Which hole is most likely to be last? Pick it.', zh: '哪个洞最有可能留到最后？请点选。' },
  holeChance: (hole: string, chance: string) => ({
    en: `Hole ${hole} has a chance of ${chance}.`,
    zh: `${hole} 号洞的概率是 ${chance}。`,
  }),
  explain: {
    en: 'Each step leaves exactly one hole last. A hole’s chance is the number of steps that save it, over the number of steps:',
    zh: '每个步长恰好留下一个洞。一个洞的概率，等于能让它留到最后的步长个数除以步长的总数：',
  },
  explainAny: {
    en: 'Moving the start by one moves the safe hole by one. So whatever the step, exactly one start saves each hole:',
    zh: '起点挪一格，安全洞也跟着挪一格。所以不论步长是多少，每个洞都恰好对应一个起点：',
  },
  presets: {
    twenty: { en: 'Twelve holes, steps 1 to 20', zh: '12 个洞，步长 1 到 20' },
    die: { en: 'The fox rolls a die', zh: '狐狸掷骰子' },
    josephus: { en: '41 holes, steps 1 to 1,000', zh: '41 个洞，步长 1 到 1000' },
    cycle: { en: 'A whole cycle of steps is fair', zh: '步长取满一个周期就公平' },
    any: { en: 'A random start is fair', zh: '随机起点就公平' },
    large: { en: '1,000 holes', zh: '1000 个洞' },
  },
};
