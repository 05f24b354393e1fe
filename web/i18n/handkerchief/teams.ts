import { decimal as d, type Phrase, percent, readable } from '../phrase.js';

export const coalitionText = {
  allies: { en: 'Allies', zh: '盟友' },
  choose: { en: 'Choose allies', zh: '挑选盟友' },
  play: { en: 'Play as the runner', zh: '我来丢手绢' },
  restart: { en: 'Start again', zh: '重新开始' },
  note: {
    en: 'Purple arrows: whom each ally guards, thicker for more often. Percentages: how often the runner should drop there.',
    zh: '紫色箭头表示盟友替谁防守，越粗越频繁；百分数是丢给这个人的最佳概率。',
  },
  choosing: {
    en: 'Click children to add them to the allies, or to take them out.',
    zh: '点小朋友，可以让他（她）加入或退出同盟。',
  },
  playing: {
    en: 'The allies have picked their posts in secret. Click a child to drop the handkerchief.',
    zh: '盟友们已经悄悄分好了工。点一个小朋友，把手绢丢在他（她）身后。',
  },
  guarded: (target: string, guard: string) => ({
    en: `${guard} was guarding ${target}.`,
    zh: `${guard}正替${target}防守。`,
  }),
  unguarded: (target: string) => ({ en: `Nobody was guarding ${target}.`, zh: `没有人替${target}防守。` }),
  score: (escapes: number, rounds: number) => ({
    en: `You have escaped ${escapes} of ${rounds} (${percent(escapes / rounds)}).`,
    zh: `你丢了 ${rounds} 次，逃脱 ${escapes} 次（${percent(escapes / rounds)}）。`,
  }),
  headline: (runner: string, chance: number) => ({
    en: `${runner} escapes ${percent(chance)} of the time`,
    zh: `${runner}的逃脱概率是 ${percent(chance)}`,
  }),
  compared: (allies: Phrase, alone: number) => ({
    en: `Allies: ${allies.en}. With no guards it would be ${percent(alone)}.`,
    zh: `盟友：${allies.zh}。如果没人防守，逃脱概率是 ${percent(alone)}。`,
  }),
  plans: (count: number) => ({ en: `The guards’ plans (${count})`, zh: `防守方案（${count} 种）` }),
  idle: { en: 'nobody guards', zh: '都不防守' },
  explain: {
    en: 'A guard races to the same goal, so the runner must beat two children. If the guards were predictable the runner would avoid them, so both sides must mix. A linear program spreads the guarding until the runner’s best target is as bad as it can be.',
    zh: '防守的人也冲向同一个终点，所以丢手绢的人得同时跑赢两个人。防守一旦有规律就会被绕开，因此双方都要随机选择。线性规划把防守力量分配开，让最好逃的那个目标也尽量难逃。',
  },
  explainTarget: (target: string) => ({
    en: `Every target that the runner uses ends up equally good. For ${target}:`,
    zh: `均衡时，丢手绢的人会选的目标都一样好。以${target}为例：`,
  }),
  formula: (alone: number, value: number) => ({
    en: `${percent(alone)} unguarded − ${percent(Math.max(0, alone - value))} stopped by guards = ${percent(value)}`,
    zh: `无人防守 ${percent(alone)} − 被防守拦下 ${percent(Math.max(0, alone - value))} = ${percent(value)}`,
  }),
  question: { en: 'Behind whom should the runner drop most often?', zh: '丢手绢的人应当最常丢给谁？' },
  answer: (names: Phrase, chance: number) => ({
    en: `In this equilibrium it is ${names.en}, ${percent(chance)} of the time.`,
    zh: `在这个均衡里是${names.zh}，概率为 ${percent(chance)}。`,
  }),
  runnerMix: { en: 'Runner drops here', zh: '丢给此人的概率' },
  guardedBy: (name: string) => ({ en: `Guarded by ${name}`, zh: `由${name}防守的概率` }),
  presets: {
    two: { en: 'The two fastest team up', zh: '跑得最快的两人联手' },
    near: { en: 'Four guards with a short reach', zh: '四人防守，只管身边' },
    one: { en: 'One guard alone is no use', zh: '一个人防守没有用' },
  },
};

export const alliancesText = {
  candidates: { en: 'Candidates', zh: '候选人' },
  cost: { en: 'Cost of joining', zh: '加入的代价' },
  note: {
    en: 'Click children to make them candidates. Each candidate’s number is their Shapley value.',
    zh: '点小朋友选为候选人，数字是夏普利值。',
  },
  ready: {
    en: 'Every candidate gains from a catch, but only those who join pay. Step through the equilibria.',
    zh: '抓到人，所有候选人都受益，代价却只由加入的人承担。请逐个查看均衡。',
  },
  equilibrium: (index: number, count: number, members: Phrase, chance: number) => ({
    en: `Equilibrium ${index} of ${count}: with ${members.en} guarding, the catch chance is ${percent(chance)}, and nobody gains by switching alone.`,
    zh: `第 ${index} 个均衡（共 ${count} 个）：${members.zh}加入，抓到的概率是 ${percent(chance)}，谁单独改主意都不会更好。`,
  }),
  joins: { en: 'joins', zh: '加入' },
  stays: { en: 'stays out', zh: '不加入' },
  headline: (count: number, cost: number) => ({
    en: `${readable(count)} ${count === 1 ? 'equilibrium' : 'equilibria'} at a cost of ${d(cost, 4)}`,
    zh: `代价为 ${d(cost, 4)} 时有 ${readable(count)} 个均衡`,
  }),
  bands: { en: 'When is a group an equilibrium?', zh: '每种组合何时是均衡' },
  band: (min: number, max: number | null) =>
    max === null
      ? { en: `from ${d(min, 3)}`, zh: `${d(min, 3)} 以上` }
      : { en: `${d(min, 3)} to ${d(max, 3)}`, zh: `${d(min, 3)} 到 ${d(max, 3)}` },
  more: (count: number) => ({
    en: `${readable(count)} more are in the table.`,
    zh: `另有 ${readable(count)} 种，见表格。`,
  }),
  exportNfg: { en: 'Download for Gambit (.nfg)', zh: '导出 Gambit 文件（.nfg）' },
  explain: {
    en: 'A group is a Nash equilibrium when every member adds at least the cost to the catch chance, and no outsider would add more than the cost.',
    zh: '如果每个成员给抓到的概率带来的增量都不小于代价，而任何局外人加入带来的增量都不超过代价，这个组合就是纳什均衡。',
  },
  explainShapley: {
    en: 'A Shapley value is what a child adds, averaged over every order of joining. Together they make up all that the whole group adds:',
    zh: '夏普利值是一个人加入时带来的增量在所有加入顺序下的平均值。把它们加起来，正好是全体加入带来的总增量：',
  },
  question: { en: 'Which candidate adds most to the catch chance?', zh: '哪位候选人对抓到人的贡献最大？' },
  answer: (names: Phrase, value: number) => ({
    en: `The highest Shapley value is ${d(value, 3)}, for ${names.en}.`,
    zh: `夏普利值最高的是${names.zh}，为 ${d(value, 3)}。`,
  }),
  shapley: { en: 'Shapley values', zh: '夏普利值' },
  head: [
    { en: 'Who joins', zh: '加入的人' },
    { en: 'Catch chance', zh: '抓到的概率' },
    { en: 'Least cost', zh: '最低代价' },
    { en: 'Greatest cost', zh: '最高代价' },
    { en: 'Equilibrium', zh: '是否均衡' },
  ],
  presets: {
    fastest: { en: 'The four fastest', zh: '跑得最快的四个人' },
    pairs: { en: 'Five pairs, or nobody', zh: '五种搭档，或者都不加入' },
    unlimited: { en: 'Unlimited reach: any two will do', zh: '范围不限：任意两人都行' },
  },
};
