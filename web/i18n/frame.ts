export const frameText = {
  notLoaded: { en: 'Ring Lab could not be loaded. Try again', zh: '圆环实验室加载失败，点此重试' },
};
