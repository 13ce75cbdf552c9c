export const PAGES = 128;

/** The page that lists a verb's activities. Most stories have some handwork, so `anything` has the first to itself. */
export const pageOf = (verb: string): number =>
  verb === 'anything'
    ? 0
    : 1 + [...verb].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % (PAGES - 1), 0);
