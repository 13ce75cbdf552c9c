import { belt, collar } from '../../plans/clothes.ts';
import { sideLocks } from '../../plans/hair.ts';
import { cap } from '../../plans/hats.ts';
import { LEATHER, RED, SKIN, STEEL } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

export default person({
  synonyms: ['woodworker', 'joiner', 'blacksmith', 'lumberjack'],
  habitat: 'village',
  skin: SKIN.tan,
  outfit: { top: RED, forearms: SKIN.tan, legs: '#3a5fa8' },
  head: [sideLocks('#3a2a22'), cap('#2f7d4f')],
  wear: [belt(LEATHER, STEEL), collar(RED, 0.04), cloth(LEATHER, [0.62, 1.15], 80)],
});
