import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as reading from '../../../web/app/homework/pupil/reading.js';
import type { Form } from '../../../web/engine/homework/types.js';

const replyIn = (form: Form, typed: string, units = 0) => reading.replyIn({ form, numbers: { units } }, typed);

test('a reply is read as a pupil writes it', () => {
  const read: [Form, string[], number[]][] = [
    ['whole', ['7', ' ７号。', '7个'], [7]],
    ['sequence', ['3 1 5', '3、1、5', '３，１，５', '3→1→5', '3-1-5', '3->1->5', '3号 1号 5号'], [3, 1, 5]],
    ['sequence', ['prev=5, cur=7', '5和7'], [5, 7]],
    ['set', ['2-4, 7', '2 3 4 and 7'], [2, 3, 4, 7]],
    ['set', ['0', '无', '没有。', 'None'], [0]],
    ['time', ['12.5', '12.5 s', '12。5秒', '25/2', '12,5'], [12.5]],
    ['percent', ['80', '80%', '８０％', '0.8', '4/5'], [80]],
    [
      'whole',
      ['答：23号。', '最后剩下的是23号', '取23个', '第23号', '二十三', '36-13=23', 'f(57) = 22 + 1 = 23', 'Answer: 23'],
      [23],
    ],
    ['whole', ['两个', '二。'], [2]],
    ['whole', ['十', '一十', '15-5=10（个）'], [10]],
    ['sequence', ['三百、两百零五、一百一十、一千零二十、九千九百九十九'], [300, 205, 110, 1020, 9999]],
    ['sequence', ['3.1.5', '答：3，1，5。', '三、一、五'], [3, 1, 5]],
    ['time', ['1分10秒', '1 min 10 s', '280÷4=70秒'], [70]],
    ['percent', ['百分之40', '百分之四十。', '0.4=40%'], [40]],
    ['percent', ['1%', '0.01'], [1]],
    ['whole', ['', '  '], []],
  ];
  for (const [form, texts, numbers] of read)
    for (const text of texts) assert.deepEqual(replyIn(form, text), numbers, text);
});

test('a reply that could be misread is refused', () => {
  const unread: [Form, string][] = [
    ['sequence', '31524'],
    ['percent', '1'],
    ['whole', '3 or 4'],
    ['whole', '1号 100号'],
    ['whole', '2.5'],
    ['whole', '10000000'],
    ['set', '1-41'],
    ['set', '，'],
    ['whole', 'a=3 b=4'],
    ['whole', '一百二'],
    ['whole', '一千五'],
    ['whole', '3（万）'],
    ['whole', '二三'],
    ['whole', '2十'],
    ['whole', '不是3'],
    ['percent', '5÷5=1'],
  ];
  for (const [form, text] of unread) assert.throws(() => replyIn(form, text), { field: 'reply' }, text);
});

test('a refusal says what this question wants', () => {
  assert.throws(() => replyIn('whole', '3号或4号'), { message: /^Write one whole number in digits, such as 12\.$/ });
  assert.throws(() => replyIn('time', 'soon'), /number of seconds/);
  assert.throws(() => replyIn('percent', '1'), /100% or 1%/);
});

test('a reply on a track may name its own unit, and no other', () => {
  const read: [Form, string, number][] = [
    ['time', '8分钟', 1],
    ['time', '答：400÷50=8 min。', 1],
    ['time', '八小时', 2],
    ['speed', '8米/分', 1],
    ['speed', '每分钟8米', 1],
    ['times', '八次', 0],
    ['speed', '8 metres', 0],
    ['distance', '8公里', 2],
    ['distance', '360-352=8（米）', 0],
    ['distance', '八（米）', 0],
    ['speed', '16÷2=8（米/分）。', 1],
  ];
  for (const [form, text, units] of read) assert.deepEqual(replyIn(form, text, units), [8], text);
  assert.throws(() => replyIn('time', '8秒', 1), /in min/);
  assert.throws(() => replyIn('speed', '8 m/s', 1), /in m\/min/);
  assert.throws(() => replyIn('speed', '每秒8米', 1), /in m\/min/);
  for (const text of ['8米', '8（米）', '八千米']) assert.throws(() => replyIn('distance', text, 2), /in km/);
});
