import { RED } from '../../plans/palette.ts';
import { costumeHat } from '../../plans/props/hats.ts';
import { beret } from '../../plans/uniform-hats.ts';

export default { ...costumeHat(RED, beret()), habitat: 'room' };
