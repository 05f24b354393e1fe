export const teachingTitles = {
  code: { en: 'Code', zh: '看代码' },
  race: { en: 'Race the methods', zh: '算法赛跑' },
  check: { en: 'Check my answer', zh: '查错' },
  practice: { en: 'Practice', zh: '练习' },
};
