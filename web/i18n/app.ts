export const appText = {
  name: { en: 'Ring Lab', zh: '圆环实验室' },
  puzzles: { en: 'Puzzles', zh: '谜题' },
  otherLanguage: { en: '中文', zh: 'English' },
  dark: { en: 'Dark theme', zh: '深色主题' },
  keys: {
    en: 'Keys: Space plays and pauses, ← and → step. On a seat, the arrows choose and Enter picks.',
    zh: '快捷键：空格播放或暂停，← 和 → 单步。焦点在座位上时，方向键选择，回车确定。',
  },
};
