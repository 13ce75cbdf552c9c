import { ring } from '../../modelling/index.ts';
import { GOLD } from '../../plans/palette.ts';
import { costumeHat } from '../../plans/props/hats.ts';

export default {
  ...costumeHat(GOLD, ring(GOLD, [0, 1.35, 0], 0.72, 0.11, { turn: [14, 0, 0], glow: 1.2 })),
  habitat: 'sky',
};
