import { hornedHelmet } from '../../plans/helmets.ts';
import { STEEL } from '../../plans/palette.ts';
import { costumeHat } from '../../plans/props/hats.ts';

export default {
  ...costumeHat(STEEL, hornedHelmet()),
  synonyms: ['viking hat', 'horned helmet'],
  habitat: 'mountains',
};
