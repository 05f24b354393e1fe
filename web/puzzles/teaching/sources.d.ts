// scripts/build imports listings as text.

declare module '*.cpp' {
  const source: string;
  export default source;
}

declare module '*.java' {
  const source: string;
  export default source;
}

declare module '*.py' {
  const source: string;
  export default source;
}
