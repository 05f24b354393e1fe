// What the keys of a task and their choices are called on screen.
import { type Phrase, same } from '../../i18n/phrase.js';
import type { Family } from './question.js';

type Table = Record<string, Phrase | undefined>;

const KEYS: Record<Family, Table> = {
  ring: {
    n: { en: 'n (people)', zh: '人数 n' },
    m: { en: 'm (count)', zh: '报数 m' },
    start: { en: 'start seat', zh: '起始编号' },
    firstHole: { en: 'first to leave', zh: '首个出圈者' },
    k: { en: 'k (how many)', zh: '个数 k' },
    growth: { en: 'growth of m', zh: 'm 的增量' },
    steps: { en: 'list of counts', zh: '每轮的报数' },
    passwords: { en: 'passwords', zh: '每人的密码' },
    seats: { en: 'each seat’s number', zh: '每人的编号' },
  },
  balls: {
    n: { en: 'n (balls)', zh: '球数 n' },
    m: { en: 'm (most taken)', zh: '最多取 m' },
    k: { en: 'number of moves', zh: '取法的个数' },
    games: { en: 'number of piles', zh: '局数' },
    moves: { en: 'moves', zh: '各种取法' },
    piles: { en: 'piles', zh: '各局球数' },
  },
  handkerchief: {
    n: { en: 'n (ring size)', zh: '圈的大小 n' },
    run: { en: 'runner’s distance', zh: '逃跑距离' },
    chase: { en: 'chaser’s distance', zh: '追赶距离' },
    critical: { en: 'critical reaction', zh: '临界反应时间' },
    t: { en: 't (reaction)', zh: '反应时间 t' },
    v1: { en: 'v1 (runner’s speed)', zh: '逃的速度 v1' },
    v2: { en: 'v2 (chaser’s speed)', zh: '追的速度 v2' },
    low: { en: 'quickest reaction', zh: '最短反应时间' },
    high: { en: 'slowest reaction', zh: '最长反应时间' },
    runner: { en: 'runner’s seat', zh: '丢手绢者的编号' },
    dropDistance: { en: 'head start', zh: '先跑出的距离' },
    players: { en: 'speeds and reactions', zh: '各人的速度和反应时间' },
    gaps: { en: 'gaps', zh: '各段间距' },
  },
  track: {
    length: { en: 'track length', zh: '跑道长度' },
    runnerSpeed: { en: 'runner’s speed', zh: '前者的速度' },
    chaserSpeed: { en: 'chaser’s speed', zh: '追者的速度' },
    lead: { en: 'lead', zh: '领先距离' },
    delay: { en: 'chaser’s delay', zh: '晚出发的时间' },
    k: { en: 'k (which meeting)', zh: '第几次相遇 k' },
  },
};

const SHARED_KEYS: Table = {
  max: { en: 'largest number to take', zh: '须支持的最大数' },
  words: { en: 'words printed', zh: '输出的词' },
  decimals: { en: 'decimals in the input', zh: '输入的小数位数' },
};

const SETTINGS: Table = {
  numbering: { en: 'Numbering', zh: '编号' },
  counting: { en: 'Counting', zh: '数法' },
  direction: { en: 'Direction', zh: '方向' },
  scoring: { en: 'Who wins', zh: '胜负规则' },
  rules: { en: 'Goal', zh: '终点' },
  cases: { en: 'Cases', zh: '数据组数' },
};

const CHOICES: Table = {
  'numbering=1': { en: 'numbered from 1', zh: '编号从 1 开始' },
  'numbering=0': { en: 'numbered from 0', zh: '编号从 0 开始' },
  'counting=count': { en: 'the m-th leaves', zh: '数到 m 的出圈' },
  'counting=skip': { en: 'm are skipped, and the next leaves', zh: '跳过 m 个，下一个出圈' },
  'direction=cw': { en: 'counting forwards', zh: '顺着编号数' },
  'direction=ccw': { en: 'counting backwards', zh: '逆着编号数' },
  'direction=alternate': { en: 'forwards and backwards by turns', zh: '一次顺数、一次逆数' },
  'direction=same': { en: 'running the same way', zh: '同向跑' },
  'direction=opposite': { en: 'running opposite ways', zh: '反向跑' },
  'scoring=odd': { en: 'an odd count wins', zh: '手里是奇数的胜' },
  'scoring=even': { en: 'an even count wins', zh: '手里是偶数的胜' },
  'scoring=last': { en: 'the last to take wins', zh: '最后取的胜' },
  'scoring=misere': { en: 'the last to take loses', zh: '最后取的输' },
  'rules=opposite': { en: 'racing to the seat opposite', zh: '跑向正对面的座位' },
  'rules=lap': { en: 'racing a whole lap', zh: '跑完一整圈' },
  'cases=one': { en: 'one case', zh: '只有一组数据' },
  'cases=count': { en: 'the number of cases comes first', zh: '先读入数据组数' },
  'cases=zeros': { en: 'cases until a line of zeros', zh: '多组数据，以全 0 结束' },
  'cases=eof': { en: 'cases until the input ends', zh: '多组数据，读到输入结束' },
};

/** A link may hold any word. */
const lookUp = (table: Table, word: string) => (Object.hasOwn(table, word) ? table[word] : undefined);

export const keyWords = (family: Family, name: string): Phrase =>
  lookUp(KEYS[family], name) ?? lookUp(SHARED_KEYS, name) ?? lookUp(SETTINGS, name) ?? same(name);

export function valueWords(family: Family, name: string, value: string): Phrase {
  const key = name.length === 1 ? same(name) : keyWords(family, name);
  return CHOICES[`${name}=${value}`] ?? { en: `${key.en} = ${value}`, zh: `${key.zh} = ${value}` };
}
