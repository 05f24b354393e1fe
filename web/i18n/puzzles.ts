export const puzzleTitles = {
  fox: { en: 'Fox and Rabbit', zh: '狐狸找兔子' },
  handkerchief: { en: 'Drop the Handkerchief', zh: '丢手绢' },
  balls: { en: 'Ball Game', zh: '取球博弈' },
};
