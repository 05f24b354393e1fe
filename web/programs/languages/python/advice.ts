// What the commonest messages of Python mean, for a beginner.
import type { Phrase } from '../../../i18n/phrase.js';
import type { Refusal } from '../../sandbox/protocol.js';
import { type Advice, adviceAmong, CHINESE_PUNCTUATION, commonAdvice } from '../explanations.js';

const ERRORS: Advice[] = [
  [CHINESE_PUNCTUATION, commonAdvice.punctuation],
  [/was never closed|unmatched '|does not match opening/, commonAdvice.brackets],
  [/NameError: name '(\w+)'/, commonAdvice.unknownName],
  [
    /IndentationError|TabError/,
    () => ({
      en: 'The indentation is wrong. Lines of one block must begin with the same spaces.',
      zh: '缩进不对。同一个代码块的各行，开头的空格必须一样。',
    }),
  ],
  [/SyntaxError: expected ':'/, () => ({ en: 'A colon is missing.', zh: '少了一个冒号。' })],
  [
    /invalid literal for int\(\).*'\d+ \d/,
    () => ({
      en: 'This problem has several numbers on one line. Read them with map(int, input().split()).',
      zh: '这道题的一行里有好几个数，请用 map(int, input().split()) 读入。',
    }),
  ],
  [
    /Error: 'range' object (?:has no attribute|does not support|doesn't support)/,
    () => ({
      en: 'A range cannot be changed. Make a list of it: list(range(…)).',
      zh: 'range 不能修改，请先转成列表：list(range(…))。',
    }),
  ],
  [
    /TypeError: .*(?:'str'|concatenate str|string formatting)/,
    () => ({
      en: 'Text is mixed with numbers. input() gives text: convert with int() or str().',
      zh: '把字符串和数字混用了。input() 得到的是字符串，请用 int() 或 str() 转换。',
    }),
  ],
];

const PYTHON_2 = {
  en: 'This is Python 2, and the page runs Python 3. Write print(…) with brackets, int(input()) to read a number, input for raw_input, range for xrange, and // to divide whole numbers.',
  zh: '这是 Python 2 的写法，而这里运行的是 Python 3。print 要加括号，读整数要写 int(input())，raw_input 改成 input，xrange 改成 range，整除要写 //。',
};

export function explain({ errors, cause }: Refusal): Phrase | undefined {
  const message = errors.trimEnd().split('\n').at(-1) ?? '';
  if (cause === 'dialect') return PYTHON_2;
  if (cause === 'file') return adviceAmong([[/No module named '(.*)'/, commonAdvice.secondFile]], message);
  return cause ? undefined : adviceAmong(ERRORS, message);
}
