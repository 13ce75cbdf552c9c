import type { Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { casement, gabled } from '../../plans/props/architecture.ts';
import { doorHinge, frontDoor } from '../../plans/props/doors.ts';
import { BROWN, GREEN, PINE, SAND } from '../../plans/props/palette.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['shed', 'tool shed', 'woodshed', 'outhouse'],
  category: 'building',
  plan: 'prop',
  metres: 2.8,
  habitat: 'garden',
  coat: [GREEN],
  parts: parts(
    gabled(GREEN, BROWN, [2.1, 1.7, 1.7], 0.55),
    row(7, 0.28, (x) => tile(PINE, [x, 0.85, 0.85], [0.025, 1.7, 0.02])),
    frontDoor(SAND, [-0.35, 0, 0.88], [0.85, 1.5]),
    casement([0.6, 1.1, 0.86], 0.42),
  ),
  ...doorHinge([-0.35, 0, 0.88], 0.85),
  sockets: { inside: { at: [-0.3, 0, 0], width: 1.2 }, top: { at: [0, 2.35, 0], width: 0.9 } },
} satisfies Thing;
