import type { Thing } from '../../model.ts';
import { garment, neckband, sleeves } from '../../plans/props/garments.ts';
import { RED, WHITE } from '../../plans/props/palette.ts';

export default {
  ...garment([RED], sleeves(RED, WHITE), neckband(WHITE)),
  synonyms: ['tshirt', 'tee shirt', 'jersey'],
} satisfies Thing;
