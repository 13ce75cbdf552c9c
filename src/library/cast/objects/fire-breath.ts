import type { Thing } from '../../model.ts';
import { group, lathe, numberedBones, parts, repeat, track } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { YELLOW } from '../../plans/props/palette.ts';

const LICK = curved([0, 0], [0.07, 0.1], [0.2, 0.55], [0.15, 0.78], [0, 1]);
const LICKS = 5;

export default {
  synonyms: ['fiery breath', 'jet of fire'],
  category: 'object',
  plan: 'prop',
  metres: 1,
  habitat: 'lava',
  bestYaw: 80,
  wornOn: 'mouth',
  parts: parts(
    group(
      { turn: [90, 0, 0], name: 'flame' },
      lathe([YELLOW, '#ff8a1f'], [0, 0, 0], LICK, {
        glow: 1.6,
        scale: [2.5, 3, 2.5],
        halo: 1.6,
        bone: 'core',
      }),
      repeat(LICKS, (index) =>
        group(
          { turn: [0, (index * 360) / LICKS, 0], bone: `lick${index}` },
          lathe([YELLOW, '#ff3d1a'], [0, 0, 0], LICK, {
            glow: 1.4,
            turn: [9, 0, 0],
            scale: [1.5, 2.9 + (index % 3) * 0.35, 1.5],
          }),
        ),
      ),
    ),
  ),
  bones: {
    core: { pivot: [0, 0, 0] },
    ...numberedBones(
      'lick',
      Array.from({ length: LICKS }, () => ({ pivot: [0, 0, 0] })),
    ),
  },
  ambient: {
    seconds: 0.6,
    tracks: [
      track('core', 'scale', [0.05, -0.08]),
      ...Array.from({ length: LICKS }, (_, index) =>
        track(`lick${index}`, 'scale', [0.08, -0.25, 0, -0.12], { delay: index * 0.37 }),
      ),
    ],
  },
  sockets: { grip: { at: [0, 0, 0.1], width: 0.8 } },
} satisfies Thing;
