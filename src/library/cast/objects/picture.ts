import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { picture } from '../../plans/props/furnishing.ts';
import { CREAM, GOLD } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['framed picture', 'picture frame', 'photo frame', 'framed photo', 'framed painting'],
  category: 'object',
  plan: 'prop',
  metres: 0.9,
  habitat: 'room',
  affords: ['breakable', 'writable'],
  bestYaw: 10,
  coat: [GOLD],
  parts: parts(
    box(GOLD, [0, 0.75, 0], [2, 1.5, 0.14], { gloss: 0.8, name: 'frame' }),
    tile(CREAM, [0, 0.75, 0.07], [1.72, 1.22, 0.02]),
    picture([0, 0.75, 0.08], [1.6, 1.1], 0.15),
  ),
  sockets: { grip: { at: [0, 0.6, -0.08] } },
} satisfies Thing;
