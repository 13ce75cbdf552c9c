import { WHITE } from '../../plans/palette.ts';
import { costumeHat } from '../../plans/props/hats.ts';
import { toque } from '../../plans/uniform-hats.ts';

export default {
  ...costumeHat(WHITE, toque()),
  synonyms: ['toque', 'chefs hat', "chef 's hat"],
  habitat: 'kitchen',
};
