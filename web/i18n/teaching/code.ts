export const methodText = { method: { en: 'Method', zh: '算法' } };
