// cpp/tasks/track/mistakes.cpp has their rules.
import type { Mistakes } from './record.js';

export const trackMistakes = {
  wrongClosingSpeed: {
    name: { en: 'Mixing up the sum and the difference of the speeds', zh: '速度和与速度差用反了' },
    advice: {
      en: 'Running the same way, the gap closes by the difference of the speeds. Running opposite ways, it closes by their sum.',
      zh: '同向追及用速度差，反向相遇用速度和。',
    },
  },
  closingSpeedGiven: {
    name: { en: 'Stopping at the sum or the difference of the speeds', zh: '只算到了速度和或速度差' },
    advice: {
      en: 'Distance ÷ time is how fast the gap closes. One more step, with the speed that you know, gives the other.',
      zh: '路程 ÷ 时间得到的是速度差或速度和。还要用已知的那个速度，再算一步。',
    },
  },
  leadForgotten: {
    name: { en: 'Leaving out the lead', zh: '当成了同地出发' },
    advice: {
      en: 'They start apart, so less than a lap is closed before the first meeting.',
      zh: '两人的起点不同，第一次相遇前的路程不到一整圈。',
    },
  },
  wrongGap: {
    name: { en: 'Measuring the gap the wrong way round', zh: '路程取成了跑道的另一段' },
    advice: {
      en: 'The two cut the track into two arcs. They close the one that lies ahead of B, the way B runs, and the other is behind B. See which one you need.',
      zh: '两人把跑道分成两段：追及或相遇的路程是乙面前的那一段，另一段在乙背后。想一想这里要的是哪一段。',
    },
  },
  lapsForgotten: {
    name: { en: 'Stopping at the first meeting', zh: '只算到了第一次相遇' },
    advice: {
      en: 'Each further meeting adds a whole lap to the distance that must be closed.',
      zh: '每多相遇一次，路程就要再加一整圈。',
    },
  },
  delayForgotten: {
    name: { en: 'Leaving out the late start', zh: '漏掉了晚出发的时间' },
    advice: {
      en: 'A runs on while B waits. Find where A is when B sets off, and add the wait at the end.',
      zh: '乙等待时甲还在跑。先求乙出发时甲的位置，最后再加上等待的时间。',
    },
  },
} satisfies Mistakes;
