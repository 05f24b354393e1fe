import type { Phrase } from './phrase.js';

export const elementText = {
  scenes: { en: 'Scenes', zh: '场景' },
  presets: { en: 'Examples', zh: '示例' },
  choosePreset: { en: 'Try an example…', zh: '试试示例…' },
  moreOptions: { en: 'More options', zh: '更多选项' },
  inForce: { en: 'Options in force', zh: '当前生效的选项' },
  setting: (label: string, value: string) => ({ en: `${label}: ${value}`, zh: `${label}：${value}` }),
  on: { en: 'yes', zh: '是' },
  off: { en: 'no', zh: '否' },
  reset: { en: 'Reset', zh: '恢复默认' },
  resetNamed: (setting: string) => ({ en: `Reset ${setting}`, zh: `恢复默认：${setting}` }),
  play: { en: 'Play', zh: '播放' },
  pause: { en: 'Pause', zh: '暂停' },
  back: { en: 'Previous step', zh: '上一步' },
  forward: { en: 'Next step', zh: '下一步' },
  step: { en: 'Step', zh: '步骤' },
  speed: { en: 'Playback speed', zh: '播放速度' },
  pictureOf: (title: string) => ({ en: `Picture: ${title}`, zh: `图示：${title}` }),

  working: { en: 'Working…', zh: '正在计算…' },
  cancel: { en: 'Cancel', zh: '取消' },
  cancelled: { en: 'Cancelled. Your input has not been solved.', zh: '已取消，当前输入尚未求解。' },
  retry: { en: 'Try again', zh: '重试' },
  lastGood: { en: 'Showing the last valid input.', zh: '当前显示的是上一次有效输入的结果。' },
  stale: { en: 'Out of date: for earlier input', zh: '已过期：这是之前输入的结果' },
  withdrawn: { en: 'The input has changed, and has no verdict yet.', zh: '输入已改变，暂时没有判定结果。' },
  declined: (text: string) => ({
    en: `This scene cannot take your ${text}, so it keeps its own value.`,
    zh: `这个场景用不了你输入的${text}，所以保留了原来的值。`,
  }),
  replaced: { en: 'What you had entered was replaced.', zh: '你之前输入的内容已被替换。' },
  undo: { en: 'Undo', zh: '撤销' },
  dismiss: { en: 'Dismiss', zh: '知道了' },
  backwardRange: { en: 'step-to must not be less than step-from.', zh: 'step-to 不能小于 step-from。' },
  linkTooLong: (limit: string) => ({
    en: `A link may have at most ${limit} characters.`,
    zh: `链接最多只能有 ${limit} 个字符。`,
  }),
  linkTooNew: {
    en: 'This link was made by a newer Ring Lab. Update to open it.',
    zh: '这个链接来自更新版本的圆环实验室，请更新后再打开。',
  },

  explain: { en: 'Why it works', zh: '原理' },
  table: { en: 'As a table', zh: '表格' },
  code: { en: 'Code', zh: '代码' },

  answerHidden: { en: 'The answer is hidden. What do you expect?', zh: '答案已隐藏，先猜猜看。' },
};

/** How an error points at a field, or at a part of one. */
export const fieldWordsText = {
  named: (label: string, parts: string[]) => ({
    en: `“${label}”${parts.length > 0 ? ` (${parts.join(', ')})` : ''}`,
    zh: `“${label}”${parts.length > 0 ? `（${parts.join('，')}）` : ''}`,
  }),
  item: (place: number) => ({ en: `no. ${place}`, zh: `第 ${place} 项` }),
  parts: {
    name: { en: 'name', zh: '姓名' },
    speed: { en: 'speed', zh: '速度' },
    reaction: { en: 'reaction time', zh: '反应时间' },
    from: { en: 'start', zh: '起点' },
    to: { en: 'end', zh: '终点' },
    length: { en: 'length', zh: '长度' },
    min: { en: 'least', zh: '下限' },
    max: { en: 'most', zh: '上限' },
    spread: { en: 'spread', zh: '浮动幅度' },
  } as Record<string, Phrase | undefined>,
};
