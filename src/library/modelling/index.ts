export * from './arrange.ts';
export * from './shapes.ts';
export * from './tracks.ts';
