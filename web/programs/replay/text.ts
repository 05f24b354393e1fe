import type { Family } from '../../engine/tasks/question.js';
import { valueWords } from '../../engine/tasks/words.js';
import { listed, type Phrase } from '../../i18n/phrase.js';

const LONGEST = 60;

const brief = (text: string) => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

export const watchingText = {
  input(input: string): Phrase {
    const shown = brief(input.trim().replace(/\s+/g, ' '));
    return shown
      ? { en: `Your program on the input ${shown}`, zh: `你的程序，输入为 ${shown}` }
      : { en: 'Your program', zh: '你的程序' };
  },
  numbers(family: Family, numbers: Record<string, number | number[]>, areInPlace: boolean): Phrase {
    const words = Object.entries(numbers).map(([name, value]) => valueWords(family, name, [value].flat().join(' ')));
    const [en, zh] = (['en', 'zh'] as const).map((lang) => listed(words.map((each) => brief(each[lang])))[lang]);
    return areInPlace
      ? { en: `Your program with ${en} in place of its own numbers`, zh: `你的程序，其中的数换成了 ${zh}` }
      : { en: `Your program on ${en}`, zh: `你的程序，${zh}` };
  },
};
