import { ball, group, mirrored } from '../../modelling/index.ts';
import { bow } from '../../plans/clothes.ts';
import { critter } from '../../plans/critter.ts';
import { cheeks } from '../../plans/face.ts';
import { SKULL, stroke } from '../../plans/form.ts';
import { LEATHER, RED } from '../../plans/palette.ts';
import { bearFace } from '../../plans/ursine.ts';

const PLUSH = '#cf914f';
const PALE = '#f7dcae';

export default critter({
  category: 'creature',
  synonyms: ['teddy', 'teddybear', 'stuffed bear'],
  metres: 0.6,
  habitat: 'bedroom',
  fur: PLUSH,
  belly: PALE,
  headSize: 0.55,
  head: [
    bearFace(PLUSH, PALE),
    cheeks(PLUSH),
    stroke(LEATHER, SKULL, [0, 30, 0.018], [0, 55, 0.018], [0, 85, 0.018]),
    [40, 52].map((up) => stroke(LEATHER, SKULL, [-7, up, 0.02], [7, up, 0.02])),
  ],
  extras: [
    group({ at: [0, 1.06, 0.36] }, bow(RED, 0.23)),
    ball(PLUSH, [0, 0.46, -0.4], 0.11, { bone: 'tail' }),
    mirrored(ball(PALE, [0.24, 0.13, 0.29], [0.1, 0.075, 0.05], { bone: 'shinL', name: 'foot' })),
  ],
});
