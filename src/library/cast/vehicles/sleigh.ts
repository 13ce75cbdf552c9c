import type { Thing } from '../../model.ts';
import { box, mirrored, parts, smoothed } from '../../modelling/index.ts';
import { CRIMSON, GOLD, PINE, RED } from '../../plans/props/palette.ts';
import { runners } from '../../plans/props/runners.ts';
import { sideways, wire } from '../../plans/props/solids.ts';

/** The top edge of a side, from the high back to the curled front, as [z, y]. */
const RIM = [
  [-1.15, 1.5],
  [-0.8, 1.35],
  [-0.45, 0.9],
  [0.35, 0.8],
  [0.75, 1.05],
  [1.1, 1.15],
] as const;

export default {
  category: 'vehicle',
  plan: 'prop',
  metres: 2.6,
  habitat: 'snow',
  bestYaw: 60,
  riderAction: 'sit',
  coat: [RED, CRIMSON],
  parts: parts(
    runners(GOLD, 0.52, 1.15, 0.35),
    mirrored(
      sideways(RED, 0.55, smoothed([[-0.9, 0.33], [0.85, 0.33], ...RIM.toReversed()], 1), 0.1, {
        gloss: 0.6,
        name: 'side',
      }),
      wire(
        GOLD,
        0.055,
        RIM.map(([z, y]) => [0.55, y - 0.04, z * 0.97]),
        { name: 'trim' },
      ),
    ),
    box(CRIMSON, [0, 0.4, 0], [1.1, 0.12, 1.7]),
    box(RED, [0, 0.92, -0.98], [1.1, 1.1, 0.1], { turn: [-12, 0, 0], name: 'back' }),
    box(RED, [0, 0.74, 0.93], [1.1, 0.75, 0.1], { turn: [17, 0, 0], name: 'front' }),
    box(PINE, [0, 0.62, -0.5], [1, 0.35, 0.75], { name: 'seat' }),
  ),
  sockets: { seat: { at: [0, 0.8, -0.35], width: 1.3 }, inside: { at: [0, 0.5, 0.1], width: 1.1 } },
} satisfies Thing;
