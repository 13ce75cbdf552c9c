import type { Thing } from '../../model.ts';
import { group, repeat } from '../../modelling/index.ts';
import { WHITE } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';

const COUNT = 26;

// They lie over a unit square: whatever is sprinkled, grated or shed.
export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'room',
  coat: [WHITE],
  parts: repeat(COUNT, (index) => {
    const out = Math.sqrt((index + 0.5) / COUNT);
    return group(
      { turn: [0, index * 137.5, 0] },
      tile(WHITE, [0, 0.03 + (1 - out * out) * 0.12, out * 0.46], [0.11, 0.05, 0.06], {
        turn: [0, index * 50, 0],
      }),
    );
  }),
} satisfies Thing;
