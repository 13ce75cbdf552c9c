import { ball, group, mirrored, repeat, rod } from '../../modelling/index.ts';
import { crawling } from '../../plans/crawler.ts';
import { bulgingEyes, smile } from '../../plans/face.ts';
import { SKULL, solid, type Form } from '../../plans/form.ts';
import { insect, jointedLegs, pincer } from '../../plans/insect.ts';
import { CREAM, WHITE } from '../../plans/palette.ts';

const CLAW = '#f2543d';
const body: Form = { at: [0, 0.36, 0.2], radii: [0.34, 0.24, 0.36] };

export default crawling(
  insect({
    metres: 0.15,
    habitat: 'beach',
    bestYaw: 48,
    coat: [CLAW],
    body,
    head: {
      at: [0, 0.5, 0.45],
      size: 0.24,
      parts: [
        solid(CLAW, SKULL),
        smile(SKULL, -10, 0.25),
        mirrored(rod(CLAW, [0.4, 0.5, 0.2], [0.55, 1.4, 0.3], 0.14, { name: 'stalk' })),
        bulgingEyes(WHITE, [0.56, 1.6, 0.3], 0.42, WHITE, 0),
      ],
    },
    parts: [
      solid(CLAW, body),
      group(
        { at: [0, 0.58, -0.12], turn: [-48, 0, 0], name: 'shell', gloss: 0.7 },
        repeat(5, (whorl) =>
          ball(
            whorl % 2 ? '#c98ad9' : CREAM,
            [0, whorl * 0.26 - whorl ** 2 * 0.012, 0],
            [0.52 - whorl * 0.105, 0.36 - whorl * 0.05, 0.52 - whorl * 0.105],
          ),
        ),
      ),
      group({ at: [0, 0, 0.15] }, jointedLegs(CLAW, { ...body, at: [0, 0.28, 0] }, [-10, 22], 0.68, 0.045)),
      mirrored(
        group(
          { at: [0.32, 0.3, 0.55], turn: [60, 10, 0], scale: 0.85, bone: 'armL', name: 'claw' },
          pincer(CLAW),
        ),
      ),
    ],
  }),
);
