import { CHARCOAL } from '../../plans/palette.ts';
import { costumeHat } from '../../plans/props/hats.ts';
import { bicorne } from '../../plans/uniform-hats.ts';

export default { ...costumeHat(CHARCOAL, bicorne()), synonyms: ['bicorne'], habitat: 'beach' };
