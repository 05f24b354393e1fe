import { type Phrase, readable } from '../phrase.js';

type Count = number | bigint;

export const methodNames = {
  simulation: { en: 'Array simulation', zh: '数组模拟' },
  recursion: { en: 'Recursion', zh: '递归' },
  loop: { en: 'Loop', zh: '递推' },
  closed: { en: 'Formula for m = 2', zh: 'm = 2 的公式' },
  jumps: { en: 'Jumps', zh: '跳跃递推' },
};

export const foxCodeText = {
  variant: {
    en: 'This listing is for one clockwise fox with a fixed step, so it does not follow this hunt.',
    zh: '这段代码只适用于一只顺时针、步长固定的狐狸，因此不跟随当前的演示。',
  },
  convention: {
    en: 'The listing numbers holes from 1, and counts to m.',
    zh: '代码里的洞从 1 开始编号，m 表示数到第 m 个。',
  },
  slow: { en: 'At this size it is too slow to run to the end.', zh: '规模这么大时，它慢得几乎跑不完。' },
  huge: {
    en: 'This ring is too large to simulate. The listing jumps straight to the last hole, counting from hole 1.',
    zh: '这个圈太大，无法逐个模拟。这段代码从 1 号洞数起，直接跳到最后一个洞。',
  },
  pythonOnly: { en: 'Past 10^18 only the Python one has room.', zh: '超过 10^18 时，只有 Python 版本不会溢出。' },
  fromZero: {
    en: 'Seats are numbered from 0 here: the hole is seat + 1.',
    zh: '这里的位置从 0 开始编号：洞号 = 位置 + 1。',
  },
  holes: { en: 'holes', zh: '个洞' },
  size: { en: 'Holes in the ring', zh: '洞数' },
  seat: { en: 'Safe seat', zh: '安全位置' },
  oneHole: { en: 'With one hole, the safe seat is 0.', zh: '只有一个洞时，安全位置是 0。' },
  asks: (n: Count) => ({ en: `The program asks for f(${n}).`, zh: `程序要求 f(${n})。` }),
  calls: (size: Count) => ({
    en: `One check leaves a smaller ring, so f(${size}) waits for f(${Number(size) - 1}).`,
    zh: `查掉一个洞，圈就小了一号，所以 f(${size}) 要先等 f(${Number(size) - 1}) 的结果。`,
  }),
  grows: (size: Count, before: Count, m: Count, seat: Count) => ({
    en: `With ${readable(size)} holes the safe seat moves on by m: (${readable(before)} + ${readable(m)}) mod ${readable(size)} = ${readable(seat)}.`,
    zh: `有 ${readable(size)} 个洞时，安全位置后移 m：(${readable(before)} + ${readable(m)}) mod ${readable(size)} = ${readable(seat)}。`,
  }),
  jumps: (jump: Count, size: Count, seat: Count) => ({
    en: `The ring grows by ${readable(jump)} in one jump, to ${readable(size)} holes. The safe seat is now ${readable(seat)}.`,
    zh: `一步加入 ${readable(jump)} 个洞，圈变成 ${readable(size)} 个洞，安全位置是 ${readable(seat)}。`,
  }),
  power: (power: Count) => ({
    en: `On a ring of ${readable(power)}, a power of two, hole 1 is last.`,
    zh: `洞数是 2 的幂（${readable(power)}）时，最后剩下的总是 1 号洞。`,
  }),
  rest: (rest: Count, power: Count) => ({
    en: `${readable(rest)} more than ${readable(power)}: each extra hole moves the last one on by 2.`,
    zh: `比 ${readable(power)} 多 ${readable(rest)} 个洞：每多一个洞，最后的洞就后移 2 个。`,
  }),
  binary: { en: 'In binary, the leading 1 moves to the end', zh: '写成二进制，就是把最高位的 1 移到末尾' },
  answer: (hole: Count) => ({
    en: `Hole ${readable(hole)} is checked last.`,
    zh: `最后查的是 ${readable(hole)} 号洞。`,
  }),
  ideas: {
    simulation: {
      en: 'Walk round an array and count the open holes. It gives the whole order, in n × m steps or more.',
      zh: '绕着数组走，只数还开着的洞。它能给出完整的顺序，但至少要走 n × m 步。',
    },
    recursion: {
      en: 'After the first check, the same puzzle remains with one hole fewer, starting m seats on. It takes n calls, all on the stack at once.',
      zh: '查完第一个洞，剩下的是少一个洞的同一个问题，只是起点后移了 m。它要调用 n 层，而且同时压在栈上。',
    },
    loop: {
      en: 'The recursion, run from the smallest ring upwards: n steps, and no stack.',
      zh: '把递归倒过来，从最小的圈往上推：只要 n 步，也不占栈。',
    },
    closed: {
      en: 'Write n as a power of two and a rest. After that many checks the ring is a power of two, and the hole where the fox stands is last.',
      zh: '把 n 写成 2 的幂加上余下的部分。查掉余下的那么多个洞后，洞数正好是 2 的幂，这时开始数的那个洞就留到最后。',
    },
    jumps: {
      en: 'Until the seat wraps round, each new hole only adds m to it, so one division does many steps of the loop. About m × ln(n / m) jumps are enough.',
      zh: '在位置绕回起点之前，每加一个洞只是加 m，所以一次除法就能顶很多步递推。总共只要大约 m × ln(n / m) 步。',
    },
  },
  huge18: { en: 'Jumps on 10^18 holes', zh: '10^18 个洞的跳跃递推' },
};

export const raceText = {
  title: { en: 'Time against n', zh: '用时随 n 的变化' },
  note: {
    en: 'Timed on this device. Bars and axes are logarithmic.',
    zh: '在这台设备上实测。条形和坐标轴都是对数刻度。',
  },
  again: { en: 'Race again', zh: '再跑一次' },
  fastest: (n: Count, method: Phrase, time: string) => ({
    en: `At n = ${readable(n)} the fastest is “${method.en}”, in ${time}.`,
    zh: `n = ${readable(n)} 时最快的是“${method.zh}”，用时 ${time}。`,
  }),
  noneFinish: (n: Count) => ({
    en: `At n = ${readable(n)} no method finishes in good time.`,
    zh: `n = ${readable(n)} 时，没有一种算法能很快算完。`,
  }),
  took: (time: string, steps: string, hole: Count) => ({
    en: `${time}, about ${steps} steps: hole ${readable(hole)}.`,
    zh: `${time}，约 ${steps} 步，得到 ${readable(hole)} 号洞。`,
  }),
  tooManySteps: (formula: string, steps: string, time?: Phrase) => ({
    en: `Not run: it needs ${formula} ≈ ${steps} steps${time ? `, an estimated ${time.en} here` : ''}.`,
    zh: `没有运行：需要 ${formula} ≈ ${steps} 步${time ? `，在这台设备上估计要 ${time.zh}` : ''}。`,
  }),
  tooDeep: (n: Count) => ({
    en: `Not run: a stack ${readable(n)} calls deep is more than a browser safely allows.`,
    zh: `没有运行：递归深达 ${readable(n)} 层，浏览器的栈可能溢出。`,
  }),
  needsTwo: { en: 'Not run: it holds only for m = 2.', zh: '没有运行：只适用于 m = 2。' },
  obstacles: [
    { en: 'too many steps', zh: '步数太多' },
    { en: 'stack too deep', zh: '递归太深' },
    { en: 'only for m = 2', zh: '只适用于 m = 2' },
  ],
  units: {
    seconds: { en: 'seconds', zh: '秒' },
    minutes: { en: 'minutes', zh: '分钟' },
    hours: { en: 'hours', zh: '小时' },
    days: { en: 'days', zh: '天' },
    years: { en: 'years', zh: '年' },
  },
  seconds: (method: Phrase) => ({ en: `${method.en} (s)`, zh: `${method.zh}（秒）` }),
  how: {
    en: 'Each method is written in C++ and compiled to WebAssembly. All are warmed up first. A quick one is repeated until the clock can see it, and the best of three timings counts. On these axes a slope of 1 means that the time grows in step with n.',
    zh: '每种算法都是用 C++ 写成、编译成 WebAssembly 来运行的。计时前都先预热；太快的就重复多次再平均，并取三次计时中最短的一次。图中斜率为 1，表示用时与 n 成正比。',
  },
  presets: {
    usual: { en: 'Ten million holes, m = 12345', zh: '一千万个洞，m = 12345' },
    all: { en: 'All five finish: n = 5000, m = 2', zh: '五种都能跑完：n = 5000，m = 2' },
    huge: { en: '10^18 holes, m = 3', zh: '10^18 个洞，m = 3' },
  },
};
