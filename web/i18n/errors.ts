import { listed, type Phrase, readable } from './phrase.js';

type Bound = number | bigint;

export const errors = {
  wholeNumber: (min: Bound, max: Bound) => ({
    en: `a whole number from ${readable(min)} to ${readable(max)}`,
    zh: ` ${readable(min)} 到 ${readable(max)} 之间的整数`,
  }),
  realNumber(min: number, max: number) {
    // A tiny least stands for "more than 0", and 1e-9 means nothing to a child.
    const least = min > 0 && min < 1e-6 ? min.toFixed(Math.ceil(-Math.log10(min))) : readable(min);
    return { en: `a number from ${least} to ${readable(max)}`, zh: ` ${least} 到 ${readable(max)} 之间的数` };
  },
  oneOf: (choices: readonly string[]) => ({
    en: `one of ${listed(choices).en}`,
    zh: ` ${listed(choices).zh} 之一`,
  }),
  flag: { en: 'true or false', zh: ' true 或 false' },
  plainData: { en: 'plain data', zh: '普通数据' },

  mustBe: (name: string, wanted: Phrase, got: string | undefined) => ({
    en: `${name} must be ${wanted.en}${got === undefined ? '' : `, not ${got}`}.`,
    zh: `${name} 必须是${wanted.zh}${got === undefined ? '' : `，不能是 ${got}`}。`,
  }),
  missing: (name: string, wanted: Phrase) => ({
    en: `${name} is required: ${wanted.en}.`,
    zh: `缺少 ${name}：它应当是${wanted.zh}。`,
  }),
  unsafe: {
    en: 'A number this large may have lost digits; pass a bigint or a string of digits.',
    zh: '这么大的 number 可能已丢失精度，请改用 bigint 或数字字符串。',
  },

  crashed: (cause: string) => ({
    en: `The solver stopped unexpectedly (${cause}). Try again.`,
    zh: `求解器意外停止（${cause}），请重试。`,
  }),
};

/** These stand apart because no worker needs them. */
export const loadErrors = {
  notLoaded: (cause: string) => ({
    en: `The solver could not be loaded (${cause}). Check the connection and try again, or reload the page.`,
    zh: `求解器加载失败（${cause}），请检查网络后重试，或刷新页面。`,
  }),
  noSimd: {
    en: 'This browser cannot run Ring Lab, which needs WebAssembly with SIMD and exceptions. Use Chrome or Edge 109, Firefox 125, Safari 16.4, or later.',
    zh: '这个浏览器无法运行圆环实验室：需要支持 SIMD 和异常处理的 WebAssembly。请使用 Chrome 或 Edge 109、Firefox 125、Safari 16.4 或更新的版本。',
  },
  disposed: { en: 'This lab has been disposed. Call load() again.', zh: '这个实例已经释放，请重新调用 load()。' },
};
