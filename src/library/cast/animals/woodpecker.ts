import { ball, mirrored } from '../../modelling/index.ts';
import { beak, bird, tailFan } from '../../plans/bird.ts';
import { eyes } from '../../plans/face.ts';
import { leaf, SKULL, solid, stroke } from '../../plans/form.ts';
import { RED, WHITE } from '../../plans/palette.ts';

const BLACK = '#33344f';

export default bird({
  metres: 0.35,
  habitat: 'woods',
  bestYaw: 62,
  plumage: BLACK,
  breast: WHITE,
  body: { at: [0, 0.72, 0], radii: [0.33, 0.46, 0.38] },
  head: {
    at: [0, 1.32, 0.14],
    size: 0.31,
    parts: [
      solid(WHITE, SKULL),
      ball(RED, [0, 0.38, -0.12], [0.95, 0.72, 0.98], { name: 'crest' }),
      [-35, -62, -88].map((lean) =>
        leaf(RED, [0, 0.55, -0.2], [0.3, 1.35, 0.34], { turn: [lean, 0, 0], name: 'crest' }),
      ),
      mirrored(stroke(BLACK, SKULL, [25, -24, 0.07], [70, -26, 0.15], [130, -30, 0.2])),
      eyes({ where: [40, 6], size: 0.19 }),
      beak('#f0c05a', 1.6, 0.24, 0),
    ],
  },
  wings: { tips: '#dfe3f0', length: 0.8, sweep: 35 },
  legs: { paint: '#7d8099' },
  extras: tailFan([BLACK, BLACK, BLACK], [0, 0.5, -0.24], 0.62, -128, 12),
});
