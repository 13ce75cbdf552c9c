import type { Thing } from '../../model.ts';
import { around, ball, cylinder, parts } from '../../modelling/index.ts';
import { PINK } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

export default {
  synonyms: ['ballet skirt'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.6,
  habitat: 'theatre',
  wornOn: 'body',
  coat: [PINK],
  parts: parts(
    cylinder(PINK, [0, 0.42, 0], 0.82, 0.26, { gloss: 0.6 }),
    around(18, (index) =>
      ball(alternate(index, PINK, '#ffc4dc'), [0, 0.2 + (index % 2) * 0.08, 1.1], [0.3, 0.08, 0.52], {
        turn: [14, 0, 0],
        name: 'frill',
      }),
    ),
  ),
  sockets: { grip: { at: [0, 0.65, 0], width: 1.9 } },
} satisfies Thing;
