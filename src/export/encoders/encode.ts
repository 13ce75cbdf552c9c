import { offer } from '../../projector/offer.ts';
import { Encoder } from './encoder.ts';

export const create = offer(() => new Encoder());
