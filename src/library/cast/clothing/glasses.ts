import type { Thing } from '../../model.ts';
import { eyewear } from '../../plans/props/hats.ts';
import { oval } from '../../plans/props/outlines.ts';
import { BROWN, GLASS, SKY } from '../../plans/props/palette.ts';

export default {
  synonyms: ['spectacles', 'eyeglasses', 'pair of glasses'],
  metres: 0.14,
  habitat: 'office',
  ...eyewear(BROWN, SKY, oval([0, 0], [0.37, 0.35]), { ...GLASS, opacity: 0.25 }),
} satisfies Thing;
