import type { Thing } from '../../model.ts';
import { ball, box, group, mirrored, parts, swing } from '../../modelling/index.ts';
import { running } from '../../plans/props/moving.ts';
import { CREAM, GLOSSY, INK, RED, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { disc, hoop, struts, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['boombox', 'stereo', 'music player', 'jukebox'],
  category: 'object',
  plan: 'prop',
  metres: 0.45,
  habitat: 'room',
  bestYaw: 15,
  affords: ['breakable'],
  coat: [RED],
  parts: parts(
    box(RED, [0, 0.55, 0], [2, 1.1, 0.6], GLOSSY),
    mirrored(
      disc(INK, [0.58, 0.48, 0.3], 0.34, 0.05, { name: 'speaker' }),
      hoop(STEEL, [0.58, 0.48, 0.33], 0.34, 0.03),
      ball(STEEL, [0.58, 0.48, 0.31], 0.1),
    ),
    tile(CREAM, [0, 0.95, 0.3], [1.2, 0.13, 0.03], { name: 'dial' }),
    struts(
      STEEL,
      0.045,
      [
        [-0.6, 1.1, 0],
        [-0.6, 1.35, 0],
        [0.6, 1.35, 0],
        [0.6, 1.1, 0],
      ],
      { name: 'handle' },
    ),
    mirrored(
      group(
        { at: [1.05, 1.5, 0], bone: 'notes', glow: 0.8 },
        ball(YELLOW, [0, 0, 0], [0.15, 0.12, 0.08]),
        struts(YELLOW, 0.035, [
          [0.12, 0, 0],
          [0.12, 0.55, 0],
          [0.32, 0.4, 0],
        ]),
      ),
    ),
  ),
  ...running([0, 0.8, 0], 0.5, swing('notes', 'y', 0.06)),
  sockets: { grip: { at: [0, 1.35, 0] } },
} satisfies Thing;
