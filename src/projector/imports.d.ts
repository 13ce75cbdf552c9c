declare module '*?thread' {
  const source: import('./worker.ts').ThreadSource;
  export default source;
}
