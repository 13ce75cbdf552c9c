import './elements/index.ts';
export type * from './elements/public-types.ts';
