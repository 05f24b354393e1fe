// The questions on a track in words. Each leaves out the number that it asks for.
import type { Numbers } from '../../../engine/homework/types.js';
import { type Phrase, sentences } from '../../../i18n/phrase.js';
import { nth } from './ordinals.js';
import { unitsOf } from './replies.js';

function startOf(numbers: Numbers, saysLead: boolean): Phrase {
  const { lead, delay, direction } = numbers;
  const { length: l, time: t } = unitsOf({ numbers });
  const setOff =
    delay > 0
      ? { en: `B sets off ${delay} ${t.en} after A.`, zh: `甲先跑 ${delay} ${t.zh}后，乙才出发。` }
      : { en: 'They set off together.', zh: '两人同时出发。' };
  if (saysLead && lead === 0) {
    const [en, zh] = direction === 1 ? ['opposite ways', '反向'] : ['the same way', '同向'];
    const from = {
      en: `They run ${en} from one place.`,
      zh: `两人${delay > 0 ? '' : '同时'}从同一地点出发，${zh}而行。`,
    };
    return delay > 0 ? sentences(from, setOff) : { ...sentences(from, setOff), zh: from.zh };
  }
  const [en, zh] = saysLead ? [`${lead} ${l.en}`, ` ${lead} ${l.zh}`] : ['some way', '一段距离'];
  const placed = saysLead ? `甲的起点在乙的顺时针方向${zh}处` : '两人从不同的地点背向而行';
  const apart =
    direction === 1
      ? {
          en: `A starts ${en} clockwise of B and runs clockwise, and B runs the other way.`,
          zh: `${placed}，甲沿顺时针跑，乙沿逆时针跑。`,
        }
      : { en: `They run the same way, and A starts ${en} ahead of B.`, zh: `两人同向而行，甲在乙前面${zh}。` };
  return sentences(apart, setOff);
}

function sentencesOf(numbers: Numbers) {
  const { length, runnerSpeed, chaserSpeed, lead, delay, k, time } = numbers;
  const { length: l, time: t, speed: v, per, times, lengths } = unitsOf({ numbers });
  const paces = [
    { en: 'A', zh: '甲', speed: runnerSpeed },
    { en: 'B', zh: '乙', speed: chaserSpeed },
  ].filter(({ speed }) => speed > 0);
  const isHeadOn = numbers.direction === 1;
  const which = Math.max(k, 1);
  const meet = isHeadOn ? 'do they meet' : 'does B catch A';
  const meeting = isHeadOn
    ? { en: `they meet for the ${nth(which)} time`, zh: `两人第 ${which} 次相遇` }
    : { en: `B catches A for the ${nth(which)} time`, zh: `乙第 ${which} 次追上甲` };
  return {
    track: {
      en: `On a circular track${length ? ` of ${length} ${l.en}` : ''}, ${paces.map(({ en, speed }) => `${en} runs at ${speed} ${v.en}`).join(' and ')}.`,
      zh: `${length ? `环形跑道一圈长 ${length} ${l.zh}` : '在环形跑道上'}，${paces.map(({ zh, speed }) => `${zh}${per}跑 ${speed} ${l.zh}`).join('，')}。`,
    },
    start: startOf(numbers, true),
    startApart: startOf(numbers, false),
    met: { en: `After ${time} ${t.en} ${meeting.en}.`, zh: `${time} ${t.zh}后，${meeting.zh}。` },
    // Passing B, who still stands, is no meeting.
    time:
      delay > 0
        ? {
            en: `How many ${times} after A sets off ${meet} for the ${nth(which)} time, once both are running?`,
            zh: `乙出发后，${meeting.zh}时，甲跑了多少${t.zh}？`,
          }
        : { en: `After how many ${times} ${meet} for the ${nth(which)} time?`, zh: `经过多少${t.zh}，${meeting.zh}？` },
    chaserSpeed: { en: 'What is B’s speed?', zh: `乙${per}跑多少${l.zh}？` },
    runnerSpeed: { en: 'What is A’s speed?', zh: `甲${per}跑多少${l.zh}？` },
    length: { en: `How many ${lengths} long is the track?`, zh: `跑道一圈长多少${l.zh}？` },
    lead: isHeadOn
      ? { en: `How many ${lengths} clockwise of B did A start?`, zh: `出发时，两人背后的那段跑道长多少${l.zh}？` }
      : { en: `How many ${lengths} ahead did A start?`, zh: `出发时甲在乙前面多少${l.zh}？` },
    meetings: {
      en: `In ${time} ${t.en}, how many times ${meet}${lead ? '' : ', not counting the start'}?`,
      zh: `跑了 ${time} ${t.zh}，${isHeadOn ? '两人一共相遇' : '乙一共追上甲'}几次？${lead ? '' : '（出发时不算）'}`,
    },
  };
}

const saying =
  (...parts: (keyof ReturnType<typeof sentencesOf>)[]) =>
  (numbers: Numbers): Phrase => {
    const said = sentencesOf(numbers);
    return sentences(...parts.map((part) => said[part]));
  };

export const trackPrompts = {
  trackTime: saying('track', 'start', 'time'),
  trackChaserSpeed: saying('track', 'start', 'met', 'chaserSpeed'),
  trackRunnerSpeed: saying('track', 'start', 'met', 'runnerSpeed'),
  trackLength: saying('track', 'start', 'met', 'length'),
  trackLead: saying('track', 'startApart', 'met', 'lead'),
  trackMeetings: saying('track', 'start', 'meetings'),
};
