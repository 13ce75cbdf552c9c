export { direct } from './director/direct.ts';
export { listLibrary } from './director/list.ts';
export type { Role, Screenplay, Shot } from './screenplay/screenplay.ts';
