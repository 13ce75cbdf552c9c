import { box, group, mirrored, ring } from '../../modelling/index.ts';
import { belt } from '../../plans/clothes.ts';
import { brows } from '../../plans/face.ts';
import { SKULL, spots, stroke, type Form } from '../../plans/form.ts';
import { backHair } from '../../plans/hair.ts';
import { dome, hat } from '../../plans/hats.ts';
import { SKIN, STEEL } from '../../plans/palette.ts';
import { cloth, person, pinned } from '../../plans/person.ts';

const OLIVE = '#6c8446';
const DRAB = '#435a30';
const helmet: Form = { at: [0, 0.1, 0], radii: [1.14, 0.78, 1.12] };

export default person({
  synonyms: ['trooper', 'army man'],
  habitat: 'desert',
  skin: SKIN.light,
  coat: [OLIVE, DRAB],
  outfit: { top: OLIVE, legs: OLIVE, shins: DRAB },
  head: [
    backHair('#5b3520'),
    brows('#5b3520', 6),
    hat(
      group({ at: [0, -0.05, 0] }, dome(OLIVE, 1.17, 0.93), ring(DRAB, [0, 0, 0], 1.15, 0.07)),
      spots(DRAB, helmet, [-35, 32, 0.3], [48, 28, 0.26], [140, 35, 0.35], [-110, 30, 0.3]),
      spots('#bfae74', helmet, [8, 48, 0.26], [-72, 52, 0.22], [85, 40, 0.22]),
    ),
    stroke(DRAB, SKULL, [-80, 15, 0.05], [-72, -30, 0.05], [0, -68, 0.05], [72, -30, 0.05], [80, 15, 0.05]),
  ],
  wear: [
    belt(DRAB, STEEL),
    box(DRAB, [0, 0.98, -0.36], [0.52, 0.52, 0.26], { round: 0.08, name: 'backpack' }),
    mirrored(
      cloth(DRAB, [0.76, 1.26], 16, 1, 34),
      pinned([0.17, 0.86], box('#bfae74', [0, 0, 0.01], [0.14, 0.14, 0.07])),
    ),
  ],
});
