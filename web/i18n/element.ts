export const elementText = {
  scenes: { en: 'Scenes', zh: '场景' },
  presets: { en: 'Examples', zh: '示例' },
  choosePreset: { en: 'Try an example…', zh: '试试示例…' },
  moreOptions: { en: 'More options', zh: '更多选项' },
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

  skipGuess: { en: 'Show the answer', zh: '直接看答案' },
  guessAgain: { en: 'Guess again', zh: '再猜一次' },
  guessTaken: { en: 'Guess taken. Watch what happens.', zh: '已记下你的猜测，看看结果如何。' },
  right: { en: '✓ Right!', zh: '✓ 猜对了！' },
  wrong: { en: '✗ Not this time.', zh: '✗ 没猜中。' },
};
