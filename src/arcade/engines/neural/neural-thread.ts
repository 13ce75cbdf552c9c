import { offer } from '../../../projector/offer.ts';
import { loadModel } from './model.ts';
import weights from './weights.json';

export const create = offer(() => ({ step: loadModel(weights) }));
