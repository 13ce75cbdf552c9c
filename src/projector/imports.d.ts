declare module '*?thread' {
  const source: import('./thread.ts').ThreadSource;
  export default source;
}
