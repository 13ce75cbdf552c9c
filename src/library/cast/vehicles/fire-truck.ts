import type { Thing } from '../../model.ts';
import { box, group, mirrored, ring } from '../../modelling/index.ts';
import { RED, SLATE, STEEL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { ACROSS, puck, row, tile } from '../../plans/props/solids.ts';
import { lorry, withSiren } from '../../plans/wheeled.ts';

const truck = {
  synonyms: ['fire engine', 'firetruck'],
  metres: 9,
  habitat: 'high street',
  ...withSiren(
    lorry(
      RED,
      box(RED, [0, 1, -0.5], [1.26, 0.86, 2.2], { round: 0.1 }),
      tile(WHITE, [0, 0.76, -0.5], [1.28, 0.09, 2]),
      [0.15, -0.45].map((z) => tile(STEEL, [0, 1.1, z], [1.29, 0.42, 0.48], { name: 'locker' })),
      mirrored(
        [0.2, 0.1].map((radius) =>
          ring(YELLOW, [0.64, 1.1, -1.12], radius, 0.05, { turn: ACROSS, name: 'hose' }),
        ),
      ),
      puck(SLATE, [0, 1.52, -1.15], 0.35, 0.24),
      group(
        { at: [0, 1.98, -0.3], turn: [-17, 0, 0], bone: 'ladder' },
        mirrored(box(WHITE, [0.3, 0, 0], [0.08, 0.13, 2.6])),
        row(8, 0.31, (z) => tile(WHITE, [0, 0, z], [0.6, 0.06, 0.07])),
      ),
    ),
    [0, 1.62, 1.3],
  ),
} satisfies Thing;

export default {
  ...truck,
  ...rigged(
    truck,
    posedIn('on', 'ladder', { pivot: [0, 1.65, -1.3], parent: 'body' }, { pitch: -42, scale: 0.35 }),
  ),
  posedBy: { on: 'extend raise', off: 'lower retract' },
} satisfies Thing;
