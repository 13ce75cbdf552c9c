export { default } from './common.ts';
