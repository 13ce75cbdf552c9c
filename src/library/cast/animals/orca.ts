import { ball, mirrored } from '../../modelling/index.ts';
import { cetacean } from '../../plans/cetacean.ts';
import { dorsalFin } from '../../plans/fish.ts';
import { on } from '../../plans/form.ts';
import { WHITE } from '../../plans/palette.ts';

const HIDE = '#333850';

export default cetacean(
  HIDE,
  (brow) => [
    dorsalFin(HIDE, [0, 1.25, -0.05], 0.62),
    mirrored(
      on(brow, [76, 22], ball(WHITE, [0, 0, 0], [0.2, 0.1, 0.05])),
      ball(WHITE, [0.24, 0.68, -0.3], [0.18, 0.17, 0.3]),
    ),
  ],
  { synonyms: ['killer whale'], metres: 7 },
);
