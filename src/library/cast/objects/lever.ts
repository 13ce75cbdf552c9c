import type { Thing } from '../../model.ts';
import { ball, box, group, parts, rod, slab } from '../../modelling/index.ts';
import { arcOf } from '../../plans/props/outlines.ts';
import { GLOSSY, INK, RED, SLATE, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { disc } from '../../plans/props/solids.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 1.1,
  habitat: 'room',
  affords: ['rooted'],
  bestYaw: 10,
  coat: [RED],
  posedBy: { on: 'pull push pull_down flip press' },
  parts: parts(
    box(SLATE, [0, 0.12, 0], [1.5, 0.24, 0.8]),
    slab(YELLOW, [0, 0.24, 0], arcOf([0, 0], [0.6, 0.6], 0, 180), 0.45),
    disc(INK, [0, 0.36, 0], 0.12, 0.52),
    group(
      { bone: 'handle' },
      rod(STEEL, [0, 0.3, 0], [-0.85, 1.7, 0], 0.08),
      ball(RED, [-0.9, 1.78, 0], 0.25, GLOSSY),
    ),
  ),
  ...posedIn('on', 'handle', [0, 0.3, 0], { roll: -75 }),
  sockets: { grip: { at: [-0.9, 1.78, 0], bone: 'handle' } },
} satisfies Thing;
