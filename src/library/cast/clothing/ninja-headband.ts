import { group } from '../../modelling/index.ts';
import { RED } from '../../plans/palette.ts';
import { costumeHat } from '../../plans/props/hats.ts';
import { headband } from '../../plans/uniform-hats.ts';

export default {
  ...costumeHat(RED, group({ scale: [1.06, 1, 1.1] }, headband())),
  synonyms: ['headband'],
  habitat: 'village',
  bestYaw: -12,
};
