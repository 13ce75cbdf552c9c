import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Thing, TubePoint } from '../../model.ts';
import { ball, group, lathe, parts, ring, tube } from '../../modelling/index.ts';
import { steam } from '../../plans/props/moving.ts';
import { BROWN, COCOA, ORANGE, SLATE, YELLOW } from '../../plans/props/palette.ts';
import { shownIn } from '../../plans/props/poses.ts';
import { puffs } from '../../plans/props/sky.ts';
import { alternate, row } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

const LAVA = '#ff5a1f';
const CRATER: Vec3 = [0, 1.75, 0];
const FLANK = points(1.9, 0, 1.35, 0.5, 0.9, 1.1, 0.52, 1.8);

const flow = (yaw: number, reach: number): Part[] =>
  group(
    { turn: [0, yaw, 0] },
    tube(
      [LAVA, ORANGE],
      FLANK.slice(reach)
        .reverse()
        .map(([out, y], step): TubePoint => [
          step % 2 ? 0.08 : -0.04,
          y + 0.08,
          out - 0.07,
          0.13 + step * 0.02,
        ]),
    ),
  );

export default {
  category: 'building',
  plan: 'prop',
  metres: 300,
  habitat: 'savanna',
  bestYaw: 0,
  coat: [BROWN, COCOA],
  affords: ['rooted'],
  parts: parts(
    lathe([BROWN, COCOA], [0, 0, 0], [[0, 0], ...FLANK, [0.4, 1.8], [0, 1.6]], {
      sides: 11,
      faceted: true,
      name: 'slope',
    }),
    ring(LAVA, [0, 1.8, 0], 0.42, 0.08, { glow: 0.8, name: 'crater' }),
    group({ glow: 0.6, name: 'lava' }, flow(-16, 2), flow(28, 2)),
    steam(CRATER, 0.9),
    group(
      { bone: 'lava', glow: 1.3 },
      flow(-38, 1),
      flow(4, 0),
      flow(48, 0),
      flow(150, 1),
      flow(-110, 0),
      row(5, 19, (roll, index) =>
        group(
          { at: CRATER, turn: [0, 0, roll] },
          tube(
            [YELLOW, LAVA],
            [
              [0, 0, 0, 0.14],
              [0, 0.6, 0, 0.15],
              [0, 1 - Math.abs(roll) / 120, 0, 0.03],
            ],
          ),
          ball(alternate(index, LAVA, YELLOW), [0.1, 1.25 - Math.abs(roll) / 200, 0.1], 0.11),
        ),
      ),
    ),
    group({ at: [0, 2.45, -0.45], scale: 0.62, bone: 'lava', name: 'smoke' }, puffs(SLATE)),
  ),
  ...shownIn('on', 'lava', [0, 1.5, 0]),
  posedBy: { on: 'erupt explode spew', off: 'stop' },
  sockets: {
    spout: { at: CRATER },
    top: { at: CRATER, width: 0.9 },
    inside: { at: [0, 1.5, 0], width: 0.7 },
  },
} satisfies Thing;
