import type { TubePoint } from '../../model.ts';
import { ball, group, mirrored, rod, tube } from '../../modelling/index.ts';
import { crawling } from '../../plans/crawler.ts';
import { drawnIn, TAKING_COVER, withPoses } from '../../plans/curling.ts';
import { bulgingEyes, smile } from '../../plans/face.ts';
import { swimmer } from '../../plans/fish.ts';
import { SKULL, solid } from '../../plans/form.ts';
import { WHITE } from '../../plans/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { placeHead } from '../../plans/rig.ts';

const FLESH = '#f2d9a0';
const SHELL = '#e0793a';
const SPIRAL = Array.from({ length: 16 }, (_, step): TubePoint => {
  const [angle, reach] = [step * 0.8, 0.46 * (1 - step / 16)];
  return [0.17 + step * 0.012, 0.72 - Math.cos(angle) * reach, -0.18 + Math.sin(angle) * reach, 0.05];
});
const head = { at: [0, 0.78, 0.66], size: 0.25 } as const;

const snail = crawling(
  swimmer({
    metres: 0.1,
    habitat: 'garden',
    posedBy: TAKING_COVER,
    bestYaw: 65,
    coat: [SHELL],
    body: { at: [0, 0.72, -0.18], radii: [0.34, 0.55, 0.55] },
    head,
    parts: [
      tube(
        FLESH,
        [
          [0, 0.72, 0.64, 0.2],
          [0, 0.26, 0.48, 0.23],
          [0, 0.18, -0.2, 0.19],
          [0, 0.08, -0.95, 0.06],
        ],
        { bone: 'flesh' },
      ),
      group(
        { name: 'shell', gloss: 0.7 },
        ball(SHELL, [0, 0.72, -0.18], [0.35, 0.56, 0.56]),
        mirrored(tube('#8f3f24', SPIRAL)),
      ),
      placeHead({
        ...head,
        parts: [
          solid(FLESH, SKULL),
          smile(SKULL, -10, 0.25),
          [
            mirrored(rod(FLESH, [0.35, 0.6, 0], [0.6, 1.7, 0.1], 0.14, { name: 'stalk' })),
            bulgingEyes(WHITE, [0.62, 1.85, 0.1], 0.4, WHITE),
          ],
        ],
      }),
    ],
  }),
);

export default withPoses(
  snail,
  drawnIn('shut', 'head'),
  hiddenIn('shut', 'flesh', { pivot: [0, 0.4, 0], parent: 'body' }),
);
