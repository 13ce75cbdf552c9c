import type { Motions } from '../model.ts';

export default {} satisfies Motions;
