import { ursine } from '../../plans/ursine.ts';

export default ursine({ synonyms: ['ice bear'], metres: 2.4, habitat: 'snow' }, '#f4f6fb', '#dde2f0');
