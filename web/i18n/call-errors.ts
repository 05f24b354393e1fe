// What only a call can be refused with. A widget's page gets these words from its worker.
import { listed, readable } from './phrase.js';

export const callErrors = {
  list: (min: number, max: number) => ({
    en: `a list of ${readable(min)} to ${readable(max)} items`,
    zh: `含 ${readable(min)} 到 ${readable(max)} 项的列表`,
  }),
  text: (max: number) => ({
    en: `text of at most ${readable(max)} characters`,
    zh: `不超过 ${readable(max)} 个字符的文本`,
  }),
  object: { en: 'an object', zh: '对象' },
  unknownName: (name: string, known: string[]) => ({
    en: `There is no argument ${name}. The arguments are ${listed(known).en}.`,
    zh: `没有名为 ${name} 的参数。可用的参数有 ${listed(known).zh}。`,
  }),
  exclusive: (name: string, other: string) => ({
    en: `${name} and ${other} exclude each other; give only one.`,
    zh: `${name} 和 ${other} 不能同时使用，请只保留一个。`,
  }),
  outOfMemory: {
    en: 'The solver ran out of memory. Try a smaller size.',
    zh: '求解器内存不足，请把规模调小一些。',
  },
};
