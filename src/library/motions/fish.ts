import { WRIGGLING } from './wriggling.ts';

export default WRIGGLING;
