import type { Thing, Vec2 } from '../../model.ts';
import { cylinder, group, starOutline } from '../../modelling/index.ts';
import { wheeled } from '../../plans/wheeled.ts';
import { PURPLE, RED, STEEL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { disc, flat, FORWARD, puck, sideways, tile } from '../../plans/props/solids.ts';

/** The height of the deck's middle: level between the trucks, and curving up to each tip. */
const riseAt = (z: number): number => 0.37 + Math.max(0, Math.abs(z) - 0.45) ** 2 * 0.35;
const face = (side: 1 | -1): Vec2[] =>
  Array.from({ length: 17 }, (_, step) => {
    const z = (step - 8) * 0.1 * side;
    return [z, riseAt(z) - side * 0.04];
  });

export default {
  metres: 0.8,
  habitat: 'park',
  ...wheeled(
    {
      axles: [
        [0.62, 0.15],
        [-0.62, 0.15],
      ],
      track: 0.3,
      wheel: [
        puck(YELLOW, [0, 0, 0], 1, 1.1, { turn: FORWARD }),
        disc(RED, [0, 0, 0], 0.4, 1.16, { sides: 5 }),
      ],
    },
    sideways(PURPLE, 0, [...face(1), ...face(-1)], 0.68, { name: 'deck' }),
    [0, 180].map((yaw) =>
      group(
        { turn: [0, yaw, 0] },
        cylinder(PURPLE, [0, riseAt(0.79), 0.79], 0.34, 0.08, { arc: 180, turn: [-14, 0, 0], name: 'deck' }),
        tile(STEEL, [0, 0.24, 0.62], [0.5, 0.22, 0.12], { taper: [0.4, 1.6] }),
        tile(YELLOW, [0, 0.372, 0.38], [0.685, 0.085, 0.1]),
      ),
    ),
    flat(WHITE, [0, 0.41, 0], starOutline(5, 0.27, 0.12), 0.02),
  ),
  category: 'object',
  natural: 'idle',
  riderAction: 'glide',
  coat: [PURPLE],
  sockets: { top: { at: [0, 0.41, 0], bone: 'body', width: 1.3 }, grip: { at: [0, 0.37, 0] } },
} satisfies Thing;
