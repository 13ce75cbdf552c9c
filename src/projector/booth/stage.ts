import { offer } from '../offer.ts';
import { Booth } from './booth.ts';

export const create = offer(() => new Booth());
