import type { Thing } from '../../model.ts';
import { group, mirrored, rod, slab } from '../../modelling/index.ts';
import { pennant } from '../../plans/props/architecture.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { BROWN, CREAM, LAMPLIGHT, ORANGE, TEAL } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { corners } from '../../plans/props/solids.ts';

export default {
  category: 'building',
  plan: 'prop',
  metres: 2.5,
  habitat: 'woods',
  coat: [ORANGE],
  parts: group(
    { bone: 'canvas' },
    slab(
      ORANGE,
      [0, 0.03, 0],
      symmetric([
        [1.15, 0],
        [0.52, 0.68],
        [0, 1.5],
      ]),
      2,
      { bevel: 0.03, name: 'canvas' },
    ),
    slab(
      [LAMPLIGHT, '#b8561f'],
      [0, 0.03, 1],
      symmetric([
        [0.45, 0],
        [0, 1.2],
      ]),
      0.03,
      { glow: 0.8, name: 'door' },
    ),
    rod(BROWN, [0, 1.55, -1.12], [0, 1.55, 1.12], 0.04, { name: 'pole' }),
    mirrored(
      slab(
        CREAM,
        [0, 0.03, 1.03],
        [
          [0.45, 0],
          [0.66, 0.3],
          [0, 1.25],
        ],
        0.04,
        { name: 'flap' },
      ),
    ),
    corners(
      rod(CREAM, [0.5, 0.75, 0.95], [1.45, 0.05, 1.2], 0.014, { name: 'rope' }),
      rod(BROWN, [1.43, 0.03, 1.2], [1.49, 0.2, 1.2], 0.03, { name: 'peg' }),
    ),
    pennant(TEAL, [0, 1.55, 1], 0.4),
  ),
  ...posedIn('off', 'canvas', [0, 0, 0], { stretch: -0.85 }),
  posedBy: { on: 'pitch set_up put_up erect raise pop_up', off: 'collapse take_down fold' },
  sockets: { top: { at: [0, 1.58, 0], width: 0.8 }, inside: { at: [0, 0, 1.15], width: 0.7 } },
} satisfies Thing;
