import type { Part, Thing } from '../../model.ts';
import { box, group, mirrored, parts } from '../../modelling/index.ts';
import { doorHinge } from '../../plans/props/doors.ts';
import { GLOSSY, INK, LIT, RED, SKY, WHITE } from '../../plans/props/palette.ts';
import { dome, row, tile } from '../../plans/props/solids.ts';

const panes = (): Part[] =>
  row(2, 0.4, (x) =>
    row(4, 0.38, (y) => tile(SKY, [x, 1.25 + y, 0.62], [0.33, 0.31, 0.04], { glow: 0.5, name: 'window' })),
  );

export default {
  synonyms: ['phone box', 'telephone booth', 'telephone box'],
  category: 'building',
  plan: 'prop',
  metres: 2.6,
  habitat: 'high street',
  coat: [RED],
  parts: parts(
    box(RED, [0, 1.25, 0], [1.2, 2.5, 1.15], GLOSSY),
    dome(RED, [0, 2.48, 0], 0.7, 0.3),
    tile(WHITE, [0, 2.28, 0.58], [0.9, 0.18, 0.03], LIT),
    tile(INK, [0, 1.1, 0.575], [0.92, 1.95, 0.02], { name: 'doorway' }),
    group({ bone: 'door' }, tile(RED, [0, 1.1, 0.6], [1, 2.05, 0.04]), panes()),
    mirrored(group({ at: [-0.03, 0, 0], turn: [0, 90, 0] }, panes())),
  ),
  ...doorHinge([0, 0, 0.6], 1),
  sockets: { inside: { at: [0, 0, 0], width: 1 }, top: { at: [0, 2.78, 0], width: 0.8 } },
} satisfies Thing;
