import { group, mirrored } from '../../modelling/index.ts';
import { cetacean } from '../../plans/cetacean.ts';
import { spots } from '../../plans/form.ts';
import { CREAM } from '../../plans/palette.ts';
import { striped } from '../../plans/props/solids.ts';

export default cetacean(
  '#a9bde0',
  (brow) => [
    group(
      { at: [0, 0.98, 1.02], turn: [66, 0, 0], name: 'tusk' },
      striped([CREAM, '#f2c879'], 0, [0.085, 0.008], 1.15),
    ),
    mirrored(spots('#6f84b5', brow, [80, 40, 0.12], [110, 32, 0.1], [60, 62, 0.1], [130, 55, 0.12])),
  ],
  { metres: 5 },
);
