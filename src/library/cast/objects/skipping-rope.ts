import type { Thing } from '../../model.ts';
import { group, mirrored, parts, revolve, rod } from '../../modelling/index.ts';
import { running } from '../../plans/props/moving.ts';
import { RED, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn, rigged } from '../../plans/props/poses.ts';
import { wire } from '../../plans/props/solids.ts';

const ROPE = wire(RED, 0.035, [
  [-0.8, 0, 0],
  [-0.95, 0.5, 0],
  [-0.62, 1.2, 0],
  [0, 1.45, 0],
  [0.62, 1.2, 0],
  [0.95, 0.5, 0],
  [0.8, 0, 0],
]);

export default {
  category: 'object',
  plan: 'prop',
  metres: 1.4,
  habitat: 'park',
  bestYaw: 0,
  coat: [RED],
  parts: parts(
    group({ bone: 'still' }, ROPE),
    group({ bone: 'turning' }, ROPE),
    mirrored(rod(YELLOW, [0.62, 0, 0], [0.84, 0, 0], 0.06, { name: 'handle' })),
  ),
  ...rigged(running([0, 0, 0], 0.55, revolve('turning', 'pitch')), hiddenIn('on', 'still', [0, 0, 0])),
  sockets: { grip: { at: [0, 0, 0] } },
} satisfies Thing;
