import { apeman } from '../../plans/apeman.ts';

export default apeman('#eef4ff', '#6fb1e8', {
  synonyms: ['abominable snowman'],
  metres: 2.5,
  habitat: 'snow',
});
