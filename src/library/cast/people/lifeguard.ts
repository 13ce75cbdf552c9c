import { backHair } from '../../plans/hair.ts';
import { cap } from '../../plans/hats.ts';
import { RED, SKIN } from '../../plans/palette.ts';
import { cloth, person } from '../../plans/person.ts';

export default person({
  habitat: 'beach',
  skin: SKIN.tan,
  outfit: { top: '#ffcf3a', forearms: SKIN.tan, legs: RED, shins: SKIN.tan, shoes: SKIN.tan },
  head: [backHair('#d9a441'), cap(RED)],
  wear: [cloth(RED, [0.82, 1.1], 16), cloth(RED, [0.915, 1.005], 52)],
});
