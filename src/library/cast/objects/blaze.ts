import type { Thing } from '../../model.ts';
import { bedOfFlames } from '../../plans/props/flames.ts';

/** The flames on whatever is burning. */
export default {
  category: 'object',
  plan: 'prop',
  metres: 1,
  habitat: 'lava',
  wornOn: 'top',
  ...bedOfFlames(1.1),
  sockets: { grip: { at: [0, 0.3, 0], width: 0.95 } },
} satisfies Thing;
