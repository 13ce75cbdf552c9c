import { ball, cylinder, mirrored, ring } from '../../modelling/index.ts';
import { belt, starBadge } from '../../plans/clothes.ts';
import { carried } from '../../plans/gear.ts';
import { curls } from '../../plans/hair.ts';
import { CHARCOAL, GOLD, INK, SKIN, STEEL, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const JACKET = '#e83f9b';

export default person({
  synonyms: ['vocalist', 'pop star', 'rock star', 'rockstar', 'popstar'],
  habitat: 'concert stage',
  natural: 'sing',
  skin: SKIN.brown,
  lashes: true,
  outfit: { top: JACKET, legs: CHARCOAL, shoes: GOLD },
  head: [
    curls('#2b1c22', 0.5),
    mirrored(ring(GOLD, [1.08, -0.48, 0.05], 0.17, 0.04, { turn: [90, 0, 0], name: 'earring' })),
  ],
  wear: [cloth(WHITE, [0.62, 1.26], 50), starBadge(GOLD, [0, 0.98], 0.12), belt(GOLD)],
  prop: carried(
    'microphone',
    cylinder(INK, [0, 0.1, 0.04], [0.035, 0.06], 0.4),
    ball(STEEL, [0, 0.37, 0.04], 0.125, { gloss: 0.8 }),
  ),
});
