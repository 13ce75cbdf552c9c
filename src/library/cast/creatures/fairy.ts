import { around, group, slab, starOutline } from '../../modelling/index.ts';
import { HOVERING } from '../../motions/manners.ts';
import { leaf } from '../../plans/form.ts';
import { staff } from '../../plans/gear.ts';
import { bun } from '../../plans/hair.ts';
import { SKIN, WHITE } from '../../plans/palette.ts';
import { person } from '../../plans/person.ts';
import { wingPair } from '../../plans/wings.ts';

const DRESS = '#6fe08a';

export default person({
  category: 'creature',
  synonyms: ['pixie', 'faerie'],
  metres: 0.6,
  habitat: 'forest',
  natural: 'fly',
  youth: 0.2,
  skin: SKIN.fair,
  lashes: true,
  outfit: { top: DRESS, sleeves: SKIN.fair, legs: SKIN.fair, shoes: DRESS },
  head: bun('#ff8ac9'),
  wear: [
    around(7, () => leaf(DRESS, [0, 0.8, 0.24], [0.18, 0.48, 0.06], { turn: [148, 0, 0], name: 'skirt' })),
    wingPair(
      group(
        { glow: 0.6, gloss: 1 },
        leaf(['#ffc4f0', '#8fe8ff'], [0, 0, 0], [0.3, 1.2, 0.03], { turn: [0, 0, -52] }),
        leaf(['#8fe8ff', '#ffc4f0'], [0, 0, 0], [0.22, 0.85, 0.03], { turn: [0, 0, -112] }),
      ),
      [0.08, 1.02, -0.3],
      1,
      [0, 14, 0],
    ),
  ],
  prop: staff(
    'wand',
    WHITE,
    0.5,
    slab('#ffe95c', [0, 0.08, 0], starOutline(5, 0.16, 0.07), 0.04, { glow: 1.8, halo: 0.3 }),
  ),
  motions: HOVERING,
});
