import type { Thing } from '../../model.ts';
import { box, cone, group, mirrored } from '../../modelling/index.ts';
import { archedWindow } from '../../plans/props/architecture.ts';
import { BLUE, BRICK, RED, STONE } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { row, tile } from '../../plans/props/solids.ts';

const leafOf = group(
  { bone: 'spanL', name: 'deck' },
  tile(BRICK, [0.62, 0.75, 0], [1.22, 0.12, 0.9]),
  [0.43, -0.43].map((z) => [
    tile(RED, [0.62, 1.02, z], [1.22, 0.06, 0.06]),
    row(4, 0.36, (x) => tile(RED, [0.62 + x, 0.9, z], [0.06, 0.26, 0.06])),
  ]),
);

export default {
  category: 'building',
  plan: 'prop',
  metres: 30,
  habitat: 'harbour',
  bestYaw: 10,
  coat: [STONE],
  affords: ['rooted', 'passable'],
  parts: mirrored(
    leafOf,
    box(STONE, [1.65, 0.4, 0], [0.85, 0.8, 1.5]),
    [0.58, -0.58].map((z) => [
      box(STONE, [1.6, 1.35, z], [0.5, 1.2, 0.32], { name: 'tower' }),
      cone(BLUE, [1.6, 1.95, z], 0.36, 0.55, { name: 'roof' }),
    ]),
    tile(STONE, [1.6, 1.75, 0], [0.4, 0.25, 1]),
    archedWindow([1.6, 1.2, 0.73], 0.18, 0.36),
  ),
  ...rigged(
    posedIn('open', 'spanL', [1.22, 0.75, 0], { roll: -58 }),
    posedIn('open', 'spanR', [-1.22, 0.75, 0], { roll: 58 }),
  ),
  posedBy: { open: 'lift raise rise go_up', shut: 'lower descend come_down go_down' },
  sockets: { top: { at: [0, 0.82, 0], width: 1 } },
} satisfies Thing;
