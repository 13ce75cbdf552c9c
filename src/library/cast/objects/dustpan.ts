import type { Thing } from '../../model.ts';
import { mirrored, parts, rod } from '../../modelling/index.ts';
import { BLUE, NAVY, SAND, YELLOW } from '../../plans/props/palette.ts';
import { shownIn } from '../../plans/props/poses.ts';
import { dome, sideways, tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.35,
  habitat: 'kitchen',
  bestYaw: 40,
  coat: [BLUE],
  parts: parts(
    tile(BLUE, [0, 0.04, 0], [1.5, 0.08, 1.3]),
    tile(YELLOW, [0, 0.04, 0.7], [1.5, 0.06, 0.14], { name: 'lip' }),
    mirrored(sideways(BLUE, 0.73, points(-0.65, 0, 0.65, 0, -0.2, 0.5, -0.65, 0.5), 0.07)),
    tile(NAVY, [0, 0.25, -0.63], [1.46, 0.5, 0.07]),
    tile(BLUE, [0, 0.5, -0.45], [1.53, 0.06, 0.44]),
    rod(BLUE, [0, 0.42, -0.65], [0, 0.85, -1.5], 0.12, { name: 'handle' }),
    dome(SAND, [0, 0.08, 0.15], 0.48, 0.36, { bone: 'contents', name: 'dust' }),
  ),
  ...shownIn('full', 'contents', [0, 0.08, 0.1]),
  sockets: {
    grip: { at: [0, 0.7, -1.2] },
    inside: { at: [0, 0.08, 0.15], width: 1 },
    spout: { at: [0, 0.08, 0.75] },
  },
} satisfies Thing;
