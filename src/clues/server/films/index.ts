import type { Film } from '../../rules/film.ts';
import americanClassic from './american-classic.json';
import americanModern from './american-modern.json';
import indianClassic from './indian-classic.json';
import indianModern from './indian-modern.json';

/** The answers. Only the server may import this. */
export const FILMS = [
  ...americanClassic,
  ...americanModern,
  ...indianClassic,
  ...indianModern,
] as readonly Film[];
