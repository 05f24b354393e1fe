import { readable } from './phrase.js';

export const toolsText = {
  tools: { en: 'Tools', zh: '工具' },
  predict: { en: 'Predict', zh: '先猜后看' },
  present: { en: 'Present', zh: '演示' },
  leave: { en: 'Leave full screen', zh: '退出全屏' },
  share: { en: 'Share', zh: '分享' },
  export: { en: 'Export…', zh: '导出…' },
  png: { en: 'Picture (PNG)', zh: '图片（PNG）' },
  gif: { en: 'Animation (GIF)', zh: '动画（GIF）' },
  csv: { en: 'Table (CSV)', zh: '表格（CSV）' },
  tooManyRows: (limit: number) => ({
    en: `A table may have at most ${readable(limit)} rows to be exported.`,
    zh: `最多只能导出 ${readable(limit)} 行的表格。`,
  }),
  gifSteps: (limit: number) => ({
    en: `Animation (GIF, next ${limit} steps)`,
    zh: `动画（GIF，接下来 ${limit} 步）`,
  }),
};

export const tableText = {
  earlier: { en: 'Earlier rows', zh: '上一页' },
  later: { en: 'Later rows', zh: '下一页' },
  rows: (from: number, to: number, all: number) => ({
    en: `${readable(from)}–${readable(to)} of ${readable(all)}`,
    zh: `第 ${readable(from)}–${readable(to)} 行，共 ${readable(all)} 行`,
  }),
};

export const codeText = {
  copy: { en: 'Copy', zh: '复制' },
  copied: { en: 'Copied', zh: '已复制' },
  copyByHand: { en: 'Selected: now copy it', zh: '已选中，请手动复制' },
  download: { en: 'Download', zh: '下载' },
  variables: { en: 'Variables', zh: '变量' },
  stack: { en: 'Call stack', zh: '调用栈' },
};
