import { tube } from '../../modelling/index.ts';
import { GOLD } from '../../plans/palette.ts';
import { wader } from '../../plans/wader.ts';

const SLATE = '#46507a';

export default wader(
  '#9db0d1',
  SLATE,
  [GOLD, '#c9a05a'],
  tube(
    SLATE,
    [
      [0, 0.72, 0.3, 0.3],
      [0, 0.7, -0.6, 0.3],
      [0, 0.3, -2, 0.05],
    ],
    { name: 'crest' },
  ),
  { synonyms: ['egret'], metres: 1.2 },
);
