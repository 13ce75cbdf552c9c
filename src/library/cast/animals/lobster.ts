import { ball, group, mirrored, repeat, tube } from '../../modelling/index.ts';
import { crawling } from '../../plans/crawler.ts';
import { bulgingEyes, smile } from '../../plans/face.ts';
import { leaf, solid, type Form } from '../../plans/form.ts';
import { insect, jointedLegs, pincer } from '../../plans/insect.ts';
import { WHITE } from '../../plans/palette.ts';

const [SHELL, DARK] = ['#e23d32', '#b92c2c'] as const;
const body: Form = { at: [0, 0.52, 0.1], radii: [0.35, 0.35, 0.56] };

const tail = group(
  { bone: 'tail', gloss: 0.7 },
  repeat(5, (plate) => {
    const radius = 0.31 - plate * 0.03;
    return ball(
      plate % 2 ? SHELL : DARK,
      [0, 0.52 - plate ** 2 * 0.008, -0.36 - plate * 0.2],
      [radius, radius * 0.9, 0.2],
    );
  }),
  [-52, -26, 0, 26, 52].map((roll) =>
    leaf(SHELL, [0, 0.38, -1.22], [0.13, 0.55, 0.05], { turn: [-55, 0, roll] }),
  ),
);

const claw = group(
  { bone: 'armL', name: 'claw', gloss: 0.7 },
  tube(SHELL, [
    [0.26, 0.46, 0.35, 0.08],
    [0.52, 0.34, 0.48, 0.07],
    [0.6, 0.32, 0.74, 0.09],
  ]),
  group(
    { at: [0.6, 0.33, 0.82], turn: [64, 16, 0], scale: 1.25 },
    group({ turn: [0, 60, 0] }, pincer(SHELL)),
  ),
);

export default crawling(
  insect({
    metres: 0.5,
    habitat: 'beach',
    bestYaw: 42,
    coat: [SHELL, DARK],
    body,
    head: {
      at: [0, 0.78, 0.38],
      size: 0.28,
      parts: [
        bulgingEyes(WHITE, [0.48, 0.55, 0.2], 0.44, WHITE, 8),
        mirrored(
          tube(
            DARK,
            [
              [0.2, 0.2, -0.2, 0.08],
              [0.5, 1.7, -0.2, 0.065],
              [1.2, 2.6, -1.4, 0.05],
              [1.8, 2.4, -3, 0.025],
            ],
            { bone: 'earL', name: 'antenna' },
          ),
        ),
      ],
    },
    parts: [
      solid(SHELL, body, { gloss: 0.7, name: 'shell' }),
      smile(body, 2, 0.1),
      tail,
      jointedLegs(SHELL, { ...body, at: [0, 0.34, 0] }, [-12, 12, 36], 0.72, 0.045),
      mirrored(claw),
    ],
  }),
);
