import type { Kind, Parameter } from '../../../engine/homework/types.js';
import type { Units } from '../../../engine/text/units.js';
import { type Phrase, readable } from '../../../i18n/phrase.js';
import { pursuitText, pursuitTextIn } from '../../../puzzles/handkerchief/pursuit/text.js';

export const setText = {
  programming: { en: 'Set a programming assignment instead', zh: '改为布置编程作业' },
  heading: { en: 'Set homework', zh: '布置作业' },
  title: { en: 'Title (optional)', zh: '作业标题（可不填）' },
  topics: { en: 'Topics', zh: '知识点' },
  count: { en: 'Number of questions', zh: '题数' },
  level: { en: 'How hard', zh: '难度' },
  feedback: { en: 'Pupils see what is right', zh: '学生何时看到对错' },
  feedbacks: { atOnce: { en: 'At once', zh: '每题答完' }, atEnd: { en: 'At the end', zh: '全部交卷后' } },
  lastTopic: { en: 'Keep at least one topic.', zh: '请至少保留一个知识点。' },
  fewerThanTopics: {
    en: 'There are fewer questions than topics, so some topics are left out.',
    zh: '题数比知识点少，有的知识点没有出到。',
  },
  reshuffle: { en: 'All new questions', zh: '全部换一批' },
  undo: { en: 'Undo', zh: '撤销' },
  editsDropped: { en: 'The questions that you had changed were replaced.', zh: '你改过的题目已被替换。' },
  onward: { en: 'Next: send it', zh: '下一步：发布作业' },
  swap: { en: 'Swap', zh: '换一题' },
  change: { en: 'Change numbers', zh: '改数字' },
  reword: { en: 'Reword', zh: '改文字' },
  askFor: { en: 'Ask for', zh: '求什么' },
  wording: { en: 'The question in your words', zh: '用你的话写这道题' },
  wordingNote: {
    en: 'Work the answer out from your own words. It is held against the lab’s, so that no pupil is marked on another question. Leave the words empty for the lab’s own.',
    zh: '请按你写的题自己算出答案，系统会核对，免得改了题意后把学生判错。文字留空就恢复原题。',
  },
  nameOf: ({ en, zh }: Phrase) => ({ en: `${en} is called`, zh: `${zh}的名字` }),
  ownAnswer: (unit?: Phrase) => ({
    en: `Your answer to it${unit?.en ? ` (${unit.en})` : ''}`,
    zh: `你算出的答案${unit ? `（${unit.zh}）` : ''}`,
  }),
  noOwnAnswer: { en: 'Give your answer to the question as you wrote it.', zh: '请填上你写的这道题的答案。' },
  otherAnswer: (answer: Phrase, usual: Phrase) => ({
    en: `Pupils would be marked against ${answer.en}, the answer to: “${usual.en}” For another question, change its numbers or what it asks first. Your words will be kept.`,
    zh: `系统会按 ${answer.zh} 批改，对应的题是：“${usual.zh}”如果你写的是另一道题，请先用“改数字”或“求什么”改好，你写的文字会保留。`,
  }),
  longName: (limit: number) => ({ en: `A name has at most ${limit} characters.`, zh: `名字最多 ${limit} 个字。` }),
  chaserIsFaster: {
    en: 'Going the same way, B chases A, so B is the faster.',
    zh: '同向时是乙追甲，请把跑得快的人当作乙。',
  },
  applyWording: { en: 'Use these words', zh: '确定' },
  longWording: (limit: number) => ({
    en: `A question has at most ${limit} characters.`,
    zh: `一道题最多 ${limit} 个字。`,
  }),
  wordingDropped: {
    en: 'Your words no longer fit the question. They are kept under “Reword”.',
    zh: '你写的文字和题目对不上了，已恢复原题；点“改文字”可以接着改。',
  },
  solution: { en: 'Answer and working', zh: '答案与解析' },
  tells: { en: 'Wrong answers that marking will recognise', zh: '批改时能认出的错误答案' },
  own: { en: 'Your own numbers, the same on every paper', zh: '自定数字，各卷相同' },
  untidy: {
    en: 'The answer is not tidy, so pupils are asked to round it.',
    zh: '答案除不尽，题目会要求保留两位小数。',
  },
  apply: { en: 'Use these numbers', zh: '确定' },
  cancel: { en: 'Cancel', zh: '取消' },
  outside: (label: Phrase, least: number, most: number, inTenths = false) => ({
    en: `“${label.en}” must be ${inTenths ? 'a number with at most one decimal' : 'a whole number'} from ${readable(least)} to ${readable(most)}.`,
    zh: `“${label.zh}”必须是 ${readable(least)} 到 ${readable(most)} 之间的${inTenths ? '数，最多一位小数' : '整数'}。`,
  }),
};

export const parameterText: Record<Parameter['name'], Phrase> = {
  n: { en: 'Size of the ring', zh: '圈的大小' },
  m: { en: 'Count to', zh: '数到几' },
  start: { en: 'Start at', zh: '从几号开始' },
  k: { en: 'Which time', zh: '第几次' },
  skip: { en: 'Skip', zh: '跳过几人' },
  length: pursuitText.length,
  runnerSpeed: { en: 'First speed (m/s)', zh: '前者速度（米/秒）' },
  chaserSpeed: { en: 'Second speed (m/s)', zh: '后者速度（米/秒）' },
  lead: pursuitText.lead,
  delay: pursuitText.delay,
  time: { en: 'Time (s)', zh: '时间（秒）' },
  direction: pursuitText.direction,
  units: pursuitText.unitChoice,
  distance: { en: 'Distance (m)', zh: '路程（米）' },
  reaction: { en: 'Late start (s)', zh: '晚起步（秒）' },
  quickest: { en: 'Quickest reaction (s)', zh: '最快反应（秒）' },
  slowest: { en: 'Slowest reaction (s)', zh: '最慢反应（秒）' },
  critical: { en: 'Time to react (s)', zh: '临界时间（秒）' },
  pile: { en: 'Balls', zh: '球数' },
  most: { en: 'Most in a move', zh: '每次最多取' },
  firstMove: { en: 'A move', zh: '取法' },
  secondMove: { en: 'Another move', zh: '另一种取法' },
  thirdMove: { en: 'A third move (0 for none)', zh: '第三种取法（没有填 0）' },
};

export function trackParameterText(units: Units): Partial<typeof parameterText> {
  const { length, runnerSpeed, chaserSpeed, lead, delay, k } = pursuitTextIn(units);
  const time = { en: `Time (${units.time.en})`, zh: `时间（${units.time.zh}）` };
  return { length, runnerSpeed, chaserSpeed, lead, delay, k, time };
}

/** These numbers are the place of a choice. */
export const parameterChoices: Partial<Record<Parameter['name'], Phrase[]>> = {
  direction: Object.values(pursuitText.directions),
  units: Object.values(pursuitText.unitNames),
};

export const askedFor: Partial<Record<Kind, Phrase>> = {
  trackTime: { en: 'The time', zh: '时间' },
  trackChaserSpeed: { en: 'B’s speed (behind, in a chase)', zh: '乙的速度（追及时在后）' },
  trackRunnerSpeed: { en: 'A’s speed (ahead, in a chase)', zh: '甲的速度（追及时在前）' },
  trackLength: { en: 'The track’s length', zh: '跑道周长' },
  trackLead: { en: 'The lead', zh: '领先的路程' },
  trackMeetings: { en: 'The number of meetings', zh: '相遇次数' },
};
