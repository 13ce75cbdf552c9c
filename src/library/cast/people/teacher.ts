import { box, group, rod } from '../../modelling/index.ts';
import { collar, skirt } from '../../plans/clothes.ts';
import { spectacles } from '../../plans/face.ts';
import { bun } from '../../plans/hair.ts';
import { RED, SKIN, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const HAIR = '#6b3a22';
const SLATE = '#2f6b55';

export default person({
  synonyms: ['schoolteacher', 'tutor'],
  habitat: 'classroom',
  natural: 'talk',
  skin: SKIN.light,
  lashes: true,
  outfit: { top: '#9b5cd9', legs: SKIN.light },
  head: [bun(HAIR), spectacles(RED)],
  wear: [cloth(WHITE, [0.82, 1.26], 40), collar(WHITE, 0.04), skirt('#3b4260', 0.3, 0.42)],
  prop: group(
    { at: [0.3, 0.26, 0.12], turn: [0, -15, -6], name: 'blackboard' },
    box('#d9a05b', [0, 0, 0], [0.74, 0.56, 0.04], { round: 0 }),
    box(SLATE, [0, 0, 0], [0.65, 0.47, 0.06], { round: 0 }),
    [-0.21, 0.21].map((x) => rod(WHITE, [x, -0.11, 0.03], [x, 0.11, 0.03], 0.02)),
    rod(WHITE, [-0.08, 0, 0.03], [0.08, 0, 0.03], 0.02),
    rod(WHITE, [0, -0.08, 0.03], [0, 0.08, 0.03], 0.02),
  ),
});
