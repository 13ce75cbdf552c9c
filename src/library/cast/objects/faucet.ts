import type { Thing } from '../../model.ts';
import { around, ball, cylinder, group, parts, swing, tube } from '../../modelling/index.ts';
import { running } from '../../plans/props/moving.ts';
import { RED, STEEL, WATER, WHITE } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { alternate, puck, wire } from '../../plans/props/solids.ts';

export default {
  synonyms: ['tap', 'spigot'],
  category: 'object',
  plan: 'prop',
  metres: 0.7,
  habitat: 'kitchen',
  affords: ['rooted'],
  bestYaw: 5,
  coat: [STEEL],
  posedBy: { on: 'turn twist run drip gush', off: 'stop' },
  parts: parts(
    group(
      { gloss: 0.9 },
      puck(STEEL, [-0.7, 0.08, 0], 0.42, 0.16),
      cylinder(STEEL, [-0.7, 0.9, 0], 0.17, 1.7),
      wire(
        STEEL,
        0.19,
        [
          [-0.7, 1.75, 0],
          [0, 1.75, 0],
          [0.5, 1.72, 0],
          [0.68, 1.4, 0],
        ],
        { name: 'spout' },
      ),
      puck(STEEL, [0.69, 1.32, 0], 0.23, 0.18),
      ball(STEEL, [-0.15, 1.78, 0], 0.3),
      cylinder(STEEL, [-0.15, 2.15, 0], 0.09, 0.4),
      group(
        { at: [-0.15, 2.35, 0], bone: 'handle' },
        around(4, () =>
          tube(RED, [
            [0, 0, 0, 0.08],
            [0.4, 0, 0, 0.12],
          ]),
        ),
      ),
    ),
    group(
      { at: [0.69, 0, 0], bone: 'stream', name: 'water', glow: 0.4 },
      cylinder(WATER, [0, 0.64, 0], [0.2, 0.14], 1.24),
      around(6, (drop) => ball(alternate(drop, WATER, WHITE), [0, 0.14 + (drop % 2) * 0.14, 0.34], 0.12)),
    ),
  ),
  ...rigged(
    running([0.69, 1.25, 0], 0.5, swing('stream', 'yaw', 30)),
    posedIn('on', 'handle', [-0.15, 2.35, 0], { yaw: 135 }),
  ),
  sockets: { spout: { at: [0.69, 1.22, 0] } },
} satisfies Thing;
