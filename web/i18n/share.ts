export const shareText = {
  close: { en: 'Close', zh: '关闭' },
  link: { en: 'Link to this scene and step', zh: '当前场景和步骤的链接' },
  element: { en: 'Embed in a page', zh: '嵌入网页' },
  frame: { en: 'Embed as an iframe', zh: '以 iframe 嵌入' },
  qr: { en: 'QR code of the link', zh: '链接的二维码' },
  tooLongForQr: {
    en: 'This scene is too large for a QR code. Send the link instead.',
    zh: '这个场景内容太多，无法生成二维码，请直接发送链接。',
  },
  onlyHere: {
    en: 'These addresses work only on this computer. To share with others, put the files from “npx ring-lab copy ring-lab” on a website.',
    zh: '这些地址只能在本机打开。要分享给别人，请把“npx ring-lab copy ring-lab”生成的文件放到网站上。',
  },
};
