import type { Thing } from '../../model.ts';
import { smoothed } from '../../modelling/index.ts';
import { eyewear } from '../../plans/props/hats.ts';
import { RED } from '../../plans/props/palette.ts';

export default {
  synonyms: ['shades', 'pair of sunglasses'],
  metres: 0.15,
  habitat: 'beach',
  ...eyewear(
    RED,
    ['#2b2f63', '#12141f'],
    smoothed([
      [-0.42, 0.3],
      [-0.38, -0.32],
      [0.3, -0.36],
      [0.46, 0.32],
    ]),
    { gloss: 1 },
  ),
} satisfies Thing;
