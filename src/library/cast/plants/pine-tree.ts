import type { Thing } from '../../model.ts';
import { fir, SWAYING } from '../../plans/props/greenery.ts';
import { GREEN, PINE } from '../../plans/props/palette.ts';

export default {
  synonyms: ['pine', 'fir', 'fir tree', 'spruce', 'conifer'],
  category: 'plant',
  plan: 'prop',
  metres: 10,
  habitat: 'forest',
  coat: [GREEN, PINE],
  parts: fir(),
  ...SWAYING,
} satisfies Thing;
