import { listed, type Phrase } from '../phrase.js';

export const practiceText = {
  seed: { en: 'Question set (seed)', zh: '题组编号（随机种子）' },
  seedHint: { en: 'The same number gives everyone the same questions', zh: '编号相同，大家的题目就相同' },
  number: { en: 'Question', zh: '题号' },
  questions: { en: 'Questions', zh: '题目' },
  numbered: (number: number, right?: boolean) => ({
    en: `Question ${number}${right === undefined ? '' : right ? ', right' : ', wrong'}`,
    zh: `第 ${number} 题${right === undefined ? '' : right ? '，答对' : '，答错'}`,
  }),
  reply: { en: 'Your answer', zh: '你的答案' },
  mark: { en: 'Mark', zh: '提交' },
  unread: { en: 'That does not read as an answer. Try again.', zh: '没有读出答案，请再写一次。' },
  next: { en: 'Next question', zh: '下一题' },
  another: { en: 'Another set', zh: '换一组题' },
  watch: { en: 'Watch it play out', zh: '看演示' },
  think: { en: 'The picture plays once you have answered.', zh: '提交答案后就可以看演示。' },
  score: (right: number, answered: number, all: number) => ({
    en: `${right} right, of ${answered} answered. The set has ${all}.`,
    zh: `共 ${all} 题，已答 ${answered} 题，答对 ${right} 题。`,
  }),
  set: (seed: number) => ({ en: `Set ${seed}`, zh: `第 ${seed} 组` }),
};

const counts = (n: number, m: number) => ({
  en: `${n} holes form a ring. Starting with hole 1, the fox counts to ${m} and checks that hole, again and again.`,
  zh: `${n} 个洞围成一圈。狐狸从 1 号洞数起，每数到 ${m} 就查这个洞。`,
});

export const foxQuestions = {
  counts,
  skips: (n: number, skip: number) => ({
    en: `${n} holes form a ring. Starting at hole 1, the fox skips ${skip} and checks the next, again and again.`,
    zh: `${n} 个洞围成一圈。狐狸从 1 号洞开始，每跳过 ${skip} 个就查下一个。`,
  }),
  survivor: { en: 'A checked hole closes. Which is checked last?', zh: '查过的洞就关闭。最后查的是几号洞？' },
  order: {
    en: 'A checked hole closes. List them all in the order checked.',
    zh: '查过的洞就关闭。请按顺序写出查的每一个洞。',
  },
  safe: { en: 'Holes stay open. Which are never checked?', zh: '查过的洞不关闭。哪些洞永远不会被查到？' },
};

export const ballsQuestions = {
  verdict: (moves: number[], pile: number, rule: Phrase) => ({
    en: `There are ${pile} balls, and a move takes one of these counts: ${listed(moves).en}. ${rule.en}. Both play their best. Who wins?`,
    zh: `有 ${pile} 个球，每次可以取 ${listed(moves).zh} 个。${rule.zh}。双方都用最好的走法，结果怎样？`,
  }),
};

export const handkerchiefQuestions = {
  chance: (critical: number, min: number, max: number) => ({
    en: `The critical reaction time is ${critical} s, and the target’s reaction is uniform from ${min} to ${max} s. What is the chance that the runner escapes?`,
    zh: `临界反应时间是 ${critical} 秒，被丢手绢的人的反应时间在 ${min} 到 ${max} 秒之间均匀分布。丢手绢的人逃脱的概率是多少？`,
  }),
  escape: (distance: number, t: number, v1: number, v2: number) => ({
    en: `Both have ${distance} m to run. The runner’s speed is ${v1} m/s. The chaser starts ${t} s later, at ${v2} m/s. Does the runner escape?`,
    zh: `两人都要跑 ${distance} 米。丢手绢的人每秒跑 ${v1} 米；追的人晚 ${t} 秒起步，每秒跑 ${v2} 米。丢手绢的人能逃脱吗？`,
  }),
  best: (n: number, runner: number) => ({
    en: `${n} children sit evenly in a ring, and the one in seat ${runner} has the handkerchief. Runner and target race to the seat ${Math.floor(n / 2)} places clockwise from the target. Behind which seat is the runner’s way shortest?`,
    zh: `${n} 个小朋友等距围成一圈，${runner} 号拿着手绢。两人要抢的位置，是从被丢的人起顺时针再过 ${Math.floor(n / 2)} 个的座位。丢在几号身后，丢手绢的人跑得最少？`,
  }),
  escapes: { en: 'Escapes', zh: '能逃脱' },
  caught: { en: 'Is caught', zh: '会被抓' },
};
