import type { Thing } from '../../model.ts';
import { box, group, mirrored, parts, rod } from '../../modelling/index.ts';
import { steam } from '../../plans/props/moving.ts';
import { RED, STEEL, WHITE } from '../../plans/props/palette.ts';
import { shownIn } from '../../plans/props/poses.ts';
import { ACROSS, puck, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['heater'],
  category: 'furniture',
  plan: 'prop',
  metres: 1,
  habitat: 'room',
  affords: ['rooted', 'rail'],
  coat: [WHITE],
  parts: parts(
    row(8, 0.27, (x) => box(WHITE, [x, 0.9, 0], [0.2, 1.4, 0.42], { round: 0.1, gloss: 0.6 })),
    [0.4, 1.4].map((y) => rod(STEEL, [-1.15, y, 0], [1.15, y, 0], 0.07)),
    mirrored(rod(STEEL, [1.15, 0.05, 0], [1.15, 0.4, 0], 0.07)),
    puck(RED, [1.25, 1.4, 0], 0.14, 0.2, { turn: ACROSS, name: 'knob' }),
    group(
      { bone: 'heat' },
      row(3, 0.6, (x) => steam([x, 1.6, 0], 0.6)),
    ),
  ),
  ...shownIn('on', 'heat', [0, 1.5, 0]),
  sockets: { top: { at: [0, 1.6, 0], width: 1.8 } },
} satisfies Thing;
