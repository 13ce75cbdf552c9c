import type { Part } from '../../model.ts';
import { box, group } from '../../modelling/index.ts';
import { collar, skirt } from '../../plans/clothes.ts';
import { brows } from '../../plans/face.ts';
import { carried } from '../../plans/gear.ts';
import { shortHair } from '../../plans/hair.ts';
import { CHARCOAL, GOLD, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person, pinned } from '../../plans/person.ts';

const cross = (size: number): Part[] =>
  group(
    { scale: size, name: 'cross', gloss: 0.9 },
    box(GOLD, [0, 0, 0], [0.22, 1, 0.2], { round: 0 }),
    box(GOLD, [0, 0.16, 0], [0.66, 0.22, 0.2], { round: 0 }),
  );

export default person({
  synonyms: ['vicar', 'pastor', 'clergyman'],
  habitat: 'church',
  skin: SKIN.light,
  outfit: { top: CHARCOAL, legs: CHARCOAL },
  head: [shortHair('#b9bcc9'), brows('#b9bcc9')],
  wear: [
    skirt(CHARCOAL, 0.1, 0.42),
    collar(WHITE, 0.05),
    pinned([0, 0.96], cross(0.26)),
    [-42, 42].map((side) => cloth('#8b5cd9', [0.62, 1.22], 20, 1, side)),
  ],
  prop: carried('cross', group({ at: [0.03, 0.25, 0.05] }, cross(0.62))),
});
