import { ring } from '../../modelling/index.ts';
import { shortHair } from '../../plans/hair.ts';
import { CHARCOAL, INK, RED, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

export default person({
  synonyms: [
    'runner',
    'jogger',
    'sprinter',
    'gymnast',
    'acrobat',
    'weightlifter',
    'wrestler',
    'rower',
    'climber',
    'juggler',
  ],
  habitat: 'stadium',
  skin: SKIN.brown,
  casual: true,
  outfit: { top: RED, sleeves: SKIN.brown, legs: CHARCOAL, shins: SKIN.brown, shoes: WHITE },
  head: [
    shortHair('#241a1c'),
    ring(WHITE, [0, 0.48, 0], 0.98, 0.12, { turn: [-11, 0, 0], name: 'headband' }),
  ],
  wear: [cloth(WHITE, [0.8, 1.06], 70), cloth(INK, [0.85, 1.01], 10, 2)],
});
