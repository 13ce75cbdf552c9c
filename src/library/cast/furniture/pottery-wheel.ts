import type { Thing } from '../../model.ts';
import { around, lathe, parts } from '../../modelling/index.ts';
import { legs } from '../../plans/props/furnishing.ts';
import { spinning, stoppable } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BLUE, BRICK, INK, SLATE, STEEL } from '../../plans/props/palette.ts';
import { hiddenIn, rigged } from '../../plans/props/poses.ts';
import { puck, tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['potters wheel', "potter 's wheel"],
  category: 'furniture',
  plan: 'prop',
  metres: 0.9,
  habitat: 'room',
  affords: ['rooted'],
  coat: [BLUE],
  posedBy: { on: 'start spin turn rotate', off: 'stop' },
  parts: parts(
    legs(SLATE, [0.45, 0.7, 0.45], 0.1),
    lathe(BLUE, [0, 0.65, 0], points(0, 0, 0.8, 0, 1, 0.35, 0.92, 0.35, 0.8, 0.15, 0, 0.15), {
      name: 'tray',
    }),
    stoppable(
      puck(STEEL, [0, 1.02, 0], 0.72, 0.14, { name: 'wheel' }),
      around(3, () => tile(INK, [0, 1.03, 0.6], [0.12, 0.15, 0.26])),
    ),
    lathe(
      BRICK,
      [0, 1.08, 0],
      [...curved([0.3, 0], [0.55, 0.3], [0.22, 0.6], [0.32, 0.78]), [0.24, 0.78], [0, 0.6]],
      { bone: 'contents', name: 'clay' },
    ),
  ),
  ...rigged(spinning([0, 1, 0], 0.75, 'yaw'), hiddenIn('empty', 'contents', [0, 1.08, 0])),
  sockets: { top: { at: [0, 1.09, 0], width: 1.2 } },
} satisfies Thing;
