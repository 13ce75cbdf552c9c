import { OCCASIONS } from '../../occasions.ts';

/** A pattern that every greeting and every request for a card holds. Only then are the occasions fetched. */
export const GREETING_SIGNS = [...OCCASIONS.map(({ words }) => words.source), 'card|greeting|wishes'].join(
  '|',
);
