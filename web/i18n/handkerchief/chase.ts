import { decimal as d, type Phrase, percent, readable } from '../phrase.js';

/** One drop, step by step. */
export const stepText = {
  drops: (runner: string, target: string) => ({
    en: `${runner} drops the handkerchief behind ${target}.`,
    zh: `${runner}把手绢轻轻地放在${target}的后面。`,
  }),
  headStart: (runner: string, metres: number) => ({
    en: `${runner} gets ${d(metres)} m away before the clock starts.`,
    zh: `计时开始前，${runner}已经跑出 ${d(metres)} 米。`,
  }),
  unaware: (runner: string, target: string, reaction: number) => ({
    en: `${runner} runs, and ${target} needs ${d(reaction)} s to notice.`,
    zh: `${runner}跑起来了，${target}要过 ${d(reaction)} 秒才反应过来。`,
  }),
  running: (time: number, runner: string, left: number, target: string, behind: number) => ({
    en: `At ${d(time)} s, ${runner} has ${d(left)} m to go and ${target} has ${d(behind)} m.`,
    zh: `第 ${d(time)} 秒，${runner}离终点还有 ${d(left)} 米，${target}还有 ${d(behind)} 米。`,
  }),
  escapes: (runner: string, margin: number) => ({
    en: `${runner} gets there first by ${d(margin, 3)} s and escapes.`,
    zh: `${runner}早到 ${d(margin, 3)} 秒，成功逃脱。`,
  }),
  caught: (runner: string, catcher: string, margin: number) => ({
    en: `${catcher} gets there first by ${d(margin, 3)} s, so ${runner} is caught.`,
    zh: `${catcher}早到 ${d(margin, 3)} 秒，${runner}被抓住了。`,
  }),
  tie: (runner: string, catcher: string) => ({
    en: `${runner} and ${catcher} arrive together, and a tie is a catch.`,
    zh: `${runner}和${catcher}同时到达，平局算被抓住。`,
  }),
  escaped: { en: 'Escaped!', zh: '逃脱！' },
  wasCaught: { en: 'Caught!', zh: '抓住了！' },
  quickened: { en: 'This long race is shown faster than life.', zh: '这场追逐太长，动画已加快。' },
};

export const chaseText = {
  ready: (runner: string) => ({
    en: `${runner} has the handkerchief. Click a child to drop it behind them.`,
    zh: `${runner}拿着手绢。点一个小朋友，把手绢丢在他（她）身后。`,
  }),
  lapNote: {
    en: 'Both run one lap to the target’s seat. Each percentage is the chance of escape.',
    zh: '两人各跑一圈抢座位，百分数是逃脱概率。',
  },
  oppositeNote: {
    en: 'Both run to the seat opposite the target. One such seat is the runner’s own, so the best choice always escapes.',
    zh: '两人都跑向被丢的人对面的座位。总有一个人正对着丢手绢的人，所以最佳选择一定能逃脱。',
  },
  spot: (child: Phrase, chance: number) => ({
    en: `${child.en}, escape chance ${percent(chance)}`,
    zh: `${child.zh}，逃脱概率 ${percent(chance)}`,
  }),
  best: (names: Phrase) => ({ en: `★ Best: ${names.en}`, zh: `★ 最佳选择：${names.zh}` }),
  noBest: (runner: string) => ({ en: `${runner} escapes from nobody`, zh: `${runner}丢给谁都逃不掉` }),
  bestMeans: {
    en: 'The best targets are those escaped with the shortest run, when each child reacts in their own time.',
    zh: '最佳选择是指：每人按自己的反应时间起跑时，能逃脱且跑得最少的目标。',
  },
  against: (target: string, critical: number, own: number, chance: number) => ({
    en: `To catch the runner, ${target} must react within ${d(critical, 3)} s, and takes ${d(own, 3)} s. With a random reaction, the escape chance is ${percent(chance)}.`,
    zh: `${target}要在 ${d(critical, 3)} 秒内反应过来才抓得到，实际用 ${d(own, 3)} 秒。反应时间随机时，逃脱概率是 ${percent(chance)}。`,
  }),
  hopeless: (target: string) => ({
    en: `${target} would lose even with no reaction time at all.`,
    zh: `${target}即使立刻起跑也追不上。`,
  }),
  question: (runner: string, speed: number, target: string, pace: number, reaction: number) => ({
    en: `${runner} runs at ${d(speed)} m/s. ${target} runs at ${d(pace)} m/s and reacts in ${d(reaction)} s. Does ${runner} escape?`,
    zh: `${runner}每秒跑 ${d(speed)} 米；${target}每秒跑 ${d(pace)} 米，反应要 ${d(reaction)} 秒。${runner}能逃脱吗？`,
  }),
  willEscape: { en: 'Escapes', zh: '能逃脱' },
  willBeCaught: { en: 'Is caught', zh: '会被抓住' },

  explainRace: {
    en: 'It is a race to one seat. The runner escapes when the target’s reaction is longer than the difference of their running times.',
    zh: '这是一场抢座位的赛跑。只要被丢的人的反应时间比两人跑步用时之差更长，丢手绢的人就能逃脱。',
  },
  critical: { en: 'critical reaction', zh: '临界反应时间' },
  explainChance: (min: number, max: number) => ({
    en: `If the reaction is anywhere from ${d(min)} to ${d(max)} s, the escape chance is the share of that range above the critical reaction, kept between 0 and 1.`,
    zh: `如果反应时间在 ${d(min)} 到 ${d(max)} 秒之间均匀分布，逃脱概率就是其中大于临界值的那一段所占的比例（限制在 0 到 1 之间）。`,
  }),
  head: {
    goal: { en: 'Goal', zh: '终点' },
    run: { en: 'Run (m)', zh: '逃跑距离（米）' },
    chase: { en: 'Chase (m)', zh: '追赶距离（米）' },
    critical: { en: 'Critical reaction (s)', zh: '临界反应时间（秒）' },
    escapes: { en: 'Escapes', zh: '能否逃脱' },
  },

  runRounds: { en: 'Run 1,000 rounds', zh: '玩 1000 轮' },
  whoWasCaught: (rounds: number) => ({
    en: `Who was caught in ${readable(rounds)} rounds of random drops`,
    zh: `随机丢 ${readable(rounds)} 轮，谁被抓住了`,
  }),
  timesCaught: { en: 'Times caught', zh: '被抓次数' },
  presets: {
    close: { en: 'A close race: 小红 runs a lap', zh: '势均力敌：小红跑一圈' },
    textbook: { en: 'The textbook model: 小强 runs', zh: '教科书模型：小强丢手绢' },
    tie: { en: 'A tie is a catch', zh: '平局算被抓住' },
    six: { en: 'Six friends on a wide ring', zh: '六个朋友围成大圈' },
  },
};

export const raceText = {
  ready: (runner: string, target: string) => ({
    en: `${runner} races ${target}. Move the sliders until the other line reaches the goal first.`,
    zh: `${runner}和${target}赛跑。拖动滑块，看看什么时候换成另一条线先到终点。`,
  }),
  speed: (runner: string) => ({ en: `${runner}’s speed (m/s)`, zh: `${runner}的速度（米/秒）` }),
  reaction: (target: string) => ({ en: `${target}’s reaction (s)`, zh: `${target}的反应时间（秒）` }),
  restore: { en: 'Back to the roster’s speed and reaction', zh: '恢复名单里的速度和反应时间' },
  time: { en: 'time (s)', zh: '时间（秒）' },
  toGo: { en: 'metres to the goal', zh: '离终点的距离（米）' },
  certain: (drop: number, speed: number, quickest: number) => ({
    en: `Escape is certain, even against a reaction of ${d(quickest)} s, from a head start of ${d(drop, 3)} m or a speed of ${d(speed, 3)} m/s.`,
    zh: `领先距离达到 ${d(drop, 3)} 米，或者速度达到 ${d(speed, 3)} 米/秒，即使对方 ${d(quickest)} 秒就反应过来，也一定能逃脱。`,
  }),
  explainRatio: {
    en: 'The runner covers d₁ at speed v₁. The target waits t, then covers d₂ at v₂. So the runner escapes when d₁/v₁ < t + d₂/v₂, which is a bound on the ratio of their speeds.',
    zh: '丢手绢的人以速度 v₁ 跑 d₁；被丢的人先愣 t 秒，再以速度 v₂ 跑 d₂。逃脱的条件是 d₁/v₁ < t + d₂/v₂，也就是速度比要超过一个临界值。',
  },
  criticalRatio: { en: 'critical ratio', zh: '临界速度比' },
  presets: {
    close: { en: 'Caught by three hundredths', zh: '只差 0.03 秒' },
    headStart: { en: 'A head start beats the fastest child', zh: '靠领先距离甩掉跑得最快的人' },
    slower: { en: 'Much slower, and still escapes', zh: '慢很多，照样逃脱' },
  },
};

export const pathsText = {
  ready: {
    en: 'Drag a child along the ring to change the gaps, or click one to drop the handkerchief.',
    zh: '沿着圈拖动小朋友可以改变间距，点一下就把手绢丢在他（她）身后。',
  },
  lapNote: {
    en: 'Under these rules both run the whole lap, and shortcuts are not for them.',
    zh: '按这种规则，两人都要跑一整圈，不能走近道。',
  },
  add: { en: 'Add a shortcut', zh: '加一条近道' },
  pickFirst: { en: 'Click the child at one end.', zh: '请点近道一端的小朋友。' },
  pickSecond: (name: string) => ({ en: `From ${name} to whom?`, zh: `从${name}通到谁？` }),
  even: { en: 'Even gaps', zh: '恢复等距' },
  remove: (from: string, to: string) => ({ en: `Remove ${from}–${to}`, zh: `去掉 ${from}–${to}` }),
  route: (stops: string, metres: number) => ({ en: `${stops}: ${d(metres)} m`, zh: `${stops}：${d(metres)} 米` }),
  explain: {
    en: 'Seats are the points of a graph, and gaps and shortcuts are its edges. Dijkstra’s method settles the nearest seat first, again and again, and so finds each child’s shortest route. ↻ and ↺ follow the ring, and ⇢ is a shortcut.',
    zh: '把座位看成图的顶点，间距和近道就是边。Dijkstra 算法每次确定一个最近的座位，由此找出每个人的最短路线。↻ 和 ↺ 表示沿着圈跑，⇢ 表示走近道。',
  },
  keys: {
    en: 'With a keyboard: Tab to the ring, choose a child with the arrow keys, and hold Shift to move them.',
    zh: '键盘操作：按 Tab 进入圆圈，用方向键选人，按住 Shift 再按方向键就能移动。',
  },
  presets: {
    two: { en: 'Two shortcuts', zh: '两条近道' },
    none: { en: 'The same ring without shortcuts', zh: '同一个圈，没有近道' },
    huddle: { en: 'Half the class huddles', zh: '半个班挤在一起' },
  },
};
