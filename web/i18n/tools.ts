import { readable } from './phrase.js';

export const toolsText = {
  predict: { en: 'Predict', zh: '先猜后看' },
  present: { en: 'Present', zh: '演示' },
  leave: { en: 'Leave full screen', zh: '退出全屏' },
  share: { en: 'Share', zh: '分享' },
  png: { en: 'Save the picture as PNG', zh: '把图片存为 PNG' },
  gif: { en: 'Save the animation as GIF', zh: '把动画存为 GIF' },
  csv: { en: 'Save the table as CSV', zh: '把表格存为 CSV' },
  tooManyRows: (limit: number) => ({
    en: `A table may have at most ${readable(limit)} rows to be exported.`,
    zh: `最多只能导出 ${readable(limit)} 行的表格。`,
  }),
  gifSteps: (limit: number) => ({
    en: `Save ${limit} steps from here as GIF`,
    zh: `把从这里起的 ${limit} 步存为 GIF`,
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
  input: { en: 'Run it with this input:', zh: '运行时这样输入：' },
  stack: { en: 'Call stack', zh: '调用栈' },
};
