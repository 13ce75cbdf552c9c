export { direct } from './director/direct.ts';
export type { Role, Screenplay, Shot } from './screenplay/screenplay.ts';
