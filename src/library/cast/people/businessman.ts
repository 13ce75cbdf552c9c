import { box, group } from '../../modelling/index.ts';
import { collar, necktie } from '../../plans/clothes.ts';
import { brows } from '../../plans/face.ts';
import { shortHair } from '../../plans/hair.ts';
import { GOLD, RED, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const SUIT = '#44507e';

export default person({
  synonyms: ['office worker'],
  habitat: 'office',
  skin: SKIN.deep,
  outfit: { top: SUIT, legs: SUIT },
  head: [shortHair('#241a1c'), brows('#241a1c')],
  wear: [cloth(WHITE, [0.82, 1.26], 46), necktie(RED), collar(WHITE, 0.035)],
  prop: group(
    { at: [0.04, -0.25, 0.02], turn: [0, 20, 0], name: 'briefcase' },
    box('#9a5f30', [0, 0, 0], [0.46, 0.32, 0.12]),
    box(GOLD, [0, 0.07, 0], [0.08, 0.07, 0.14]),
  ),
});
