// Mistakes in an array, a queue, a list or a loop. cpp/tasks/ring/mistakes.cpp has their rules.
import { type Mistakes, nulled, swap } from './record.js';

export const structureMistakes = {
  overflow: {
    name: { en: '32-bit overflow', zh: '32 位整数溢出' },
    advice: {
      en: 'An input, a sum or the result passes 2,147,483,647. Use long long in C++ or long in Java, also to read and print.',
      zh: '输入、中间的和或结果超过了 2,147,483,647。C++ 请用 long long，Java 请用 long，读入和输出也要一起改。',
    },
  },
  stopsEarly: {
    name: { en: 'Stopping early', zh: '提前结束了' },
    advice: {
      en: 'What you print is right as far as it goes. Check when the loop ends: the last one must be printed too, and every case answered.',
      zh: '已输出的部分都对。请检查循环的结束条件：最后一个也要输出，每组数据都要回答。',
    },
    shownIn: {
      marked: {
        line: 'while',
        change: swap('> 0', '> 1'),
        caption: ({ held }) =>
          held
            ? undefined
            : {
                en: 'The loop ends with one left, who is never printed.',
                zh: '还剩一个时循环就结束了，它没有被输出。',
              },
      },
    },
  },
  stepOne: {
    name: { en: 'Failing at m = 1', zh: 'm = 1 时出错' },
    advice: {
      en: 'At m = 1 each one leaves as soon as it is counted. See what your code takes for granted there: that the counting loop runs at least once, that m − 1 is not 0, or that a lap always leaves someone.',
      zh: 'm = 1 时，每数到一个人，他就出圈。看看代码是不是默认了这些事：报数的循环至少会执行一次，m − 1 不是 0，或者数完一圈总还有人剩下。',
    },
    shownIn: {
      list: {
        line: 'start',
        change: nulled('tail'),
        caption: () => ({
          en: 'prev starts as NULL. Only the counting loop sets it, and at m = 1 that never runs.',
          zh: 'prev 一开始是 NULL。只有报数的循环会给它赋值，而 m = 1 时循环一次也不执行。',
        }),
      },
    },
  },
  advancesAgain: {
    name: { en: 'Advancing the index after a removal', zh: '删除之后下标又前进了一次' },
    advice: {
      en: 'After a removal the next item has moved into that place, and is count one. Leave the index where it is.',
      zh: '删除之后，下一个元素已经移到这个位置，它就是第 1 个。下标不要再加 1。',
    },
    byHand: {
      name: { en: 'Missing the one after whoever left', zh: '有人出列后漏数了下一个人' },
      advice: {
        en: 'The very next one says “1”. Nobody is passed over between two counts.',
        zh: '紧挨着出列者的下一个人就要报 1，中间不能空过去。',
      },
    },
    shownIn: {
      shrinking: {
        line: 'shrink',
        change: (code, language) => code + (language === 'python' ? '; i += 1' : ' i++;'),
        caption: () => ({
          en: 'i moves on too, though the next number has already moved into its cell. That one is skipped.',
          zh: '下一个元素已经移到了下标 i，i 却又加了 1，于是把它跳过了。',
        }),
      },
    },
  },
  countsClosed: {
    name: { en: 'Counting those already out', zh: '把已经出列的也数进去了' },
    advice: {
      en: 'A marked cell stays in the array. Step over it without adding to the count.',
      zh: '做了标记的元素还留在数组里。遇到它要直接跳过，不能计数。',
    },
    byHand: {
      advice: {
        en: 'Cross out whoever leaves, and do not count them on the next lap.',
        zh: '出列一个就划掉一个，下一圈不要再数他。',
      },
    },
    shownIn: {
      marked: {
        line: 'skip',
        change: (code, language) => `${language === 'python' ? '#' : '//'} ${code}`,
        caption: ({ current }) => ({
          en: `Nothing asks whether number ${current} has left already.`,
          zh: `没有检查 ${current} 号是不是已经出列。`,
        }),
      },
    },
  },
  fixedModulus: {
    name: { en: 'Taking % n where the size has changed', zh: '一直对 n 取余' },
    advice: {
      en: 'The ring has a different size on every turn. Take the remainder by its present size, not by n.',
      zh: '每一轮圈的大小都不一样。要对当前的大小取余，而不是对 n。',
    },
    shownIn: {
      shrinking: {
        line: 'move',
        change: swap('% size', '% n'),
        caption: ({ values: { i, size }, program: { n, m } }, was) => ({
          en: `(${was.values.i} + ${m} − 1) % ${n} = ${i}, but the ring’s size is now ${size}.`,
          zh: `(${was.values.i} + ${m} − 1) % ${n} = ${i}，而圈现在的大小是 ${size}。`,
        }),
      },
      stack: {
        line: 'return',
        change: swap('% size', '% n'),
        caption: ({ values: { size, inner, result }, program: { n, m } }) => ({
          en: `(${inner} + ${m}) % ${n} = ${result}, on a ring whose size is ${size}.`,
          zh: `(${inner} + ${m}) % ${n} = ${result}，而这一圈的大小是 ${size}。`,
        }),
      },
    },
  },
  largeStep: {
    name: { en: 'A step larger than the ring', zh: '没有处理 m 比圈还大的情况' },
    advice: {
      en: 'When m is larger than what is left, a count goes round more than once. Subtracting the size once is not enough: use %.',
      zh: 'm 比剩下的个数大时，一次要数不止一圈。只减一次不够，要用 % 取余。',
    },
    shownIn: {
      stack: {
        line: 'return',
        change: (_, language) =>
          language === 'python'
            ? 'return inner + m - (size if inner + m >= size else 0)'
            : 'return inner + m - (inner + m >= size ? size : 0);',
        caption: ({ values: { size, inner, result }, program: { m } }) => ({
          en: `${inner} + ${m}, less ${size} at most once, gives seat ${result} on a ring of ${size}.`,
          zh: `${inner} + ${m} 最多只减一次 ${size}，得到位置 ${result}，而圈里只有 ${size} 个。`,
        }),
      },
    },
  },
  unclosed: {
    name: { en: 'A list that is not closed into a ring', zh: '链表没有连成环' },
    advice: {
      en: 'The count runs off the end of the list. After building it, point the last node at the first.',
      zh: '数到表尾就遇到了空指针。建好链表后，要让尾结点指向第一个结点。',
    },
    shownIn: {
      list: {
        line: 'close',
        change: nulled('head'),
        caption: () => ({
          en: 'The last node links to nothing: this is a line, not a ring.',
          zh: '尾结点的指针是空的：这是一条链，不是环。',
        }),
      },
    },
  },
  printsInLoop: {
    name: { en: 'Printing inside the loop', zh: '输出语句写在了循环里面' },
    advice: {
      en: 'You print every value on the way to the answer. Move the print to after the loop.',
      zh: '中间的每个值都被输出了。把输出语句移到循环后面。',
    },
  },
  notRotated: {
    name: { en: 'Forgetting that the queue turns', zh: '忘了队列在转动' },
    advice: {
      en: 'The right items are left, but those that were passed over have gone to the rear. The front is the one after the last removed.',
      zh: '剩下的元素是对的，但数过的都排到了队尾。队头是最后删除的那个的下一个。',
    },
  },
  stalePointer: {
    name: { en: 'Leaving cur on the removed node', zh: 'cur 还停在被删除的结点上' },
    advice: {
      en: 'After the node is unlinked, cur = prev.next moves cur to the node that follows it.',
      zh: '摘下结点之后，cur = prev.next 会让 cur 指向它的后继。',
    },
  },
} satisfies Mistakes;
