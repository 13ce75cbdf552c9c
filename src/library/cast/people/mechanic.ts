import { belt, collar } from '../../plans/clothes.ts';
import { sideLocks } from '../../plans/hair.ts';
import { cap } from '../../plans/hats.ts';
import { LEATHER, RED, SKIN, STEEL, WHITE } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

const OVERALLS = '#3a5fa8';

export default person({
  synonyms: [
    'plumber',
    'electrician',
    'repairman',
    'handyman',
    'technician',
    'janitor',
    'maintenance worker',
  ],
  habitat: 'gas station',
  skin: SKIN.tan,
  outfit: { top: OVERALLS, forearms: SKIN.tan, legs: OVERALLS },
  head: [sideLocks('#3a2a22'), cap(RED)],
  wear: [belt(LEATHER, STEEL), collar(RED, 0.04), cloth(WHITE, [1, 1.08], 28, 1, 25)],
});
