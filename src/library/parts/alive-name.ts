/** The part that makes a cartoon of a thing or an animal. */
export const ALIVE = 'face and limbs';
