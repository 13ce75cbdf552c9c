import type { Thing } from '../../model.ts';
import { around, ball, group, lathe, parts, repeat, ring } from '../../modelling/index.ts';
import { BROWN, LIME, RED, SAND, WOOD } from '../../plans/props/palette.ts';
import { shownIn } from '../../plans/props/poses.ts';
import { alternate, hoop, strewn, tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['picnic basket', 'wicker basket', 'hamper'],
  category: 'object',
  plan: 'prop',
  metres: 0.45,
  affords: ['see-through'],
  habitat: 'park',
  bestYaw: 10,
  coat: [SAND, WOOD],
  parts: parts(
    lathe(SAND, [0, 0, 0], points(0, 0, 0.7, 0, 0.98, 0.85)),
    lathe(BROWN, [0, 0, 0], points(0.93, 0.85, 0.66, 0.08, 0, 0.08), { name: 'inside' }),
    repeat(3, (course) =>
      group(
        { turn: [0, course * 18, 0] },
        around(10, () =>
          tile(WOOD, [0, 0.16 + course * 0.24, 0.75 + course * 0.08], [0.26, 0.17, 0.05], {
            turn: [18, 0, 0],
            name: 'weave',
          }),
        ),
      ),
    ),
    ring(WOOD, [0, 0.87, 0], 0.97, 0.08, { name: 'rim' }),
    hoop(WOOD, [0, 0.87, 0], 0.95, 0.07, { arc: 180, name: 'handle' }),
    strewn(7, 0.7, (x, z, index) =>
      ball(alternate(index, RED, RED, LIME), [x, 1.05 - index * 0.03, z], 0.27, {
        bone: 'contents',
        name: 'fruit',
      }),
    ),
  ),
  ...shownIn('full', 'contents', [0, 0.3, 0]),
  sockets: { inside: { at: [0, 0.55, 0], width: 1.4 }, grip: { at: [0, 1.82, 0] } },
} satisfies Thing;
