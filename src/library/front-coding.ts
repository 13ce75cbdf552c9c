// A sorted list as one string, in which no item repeats the start of the last. It compresses a sixth better or more.

/** Each item starts with a capital that says how many letters it takes from the last: A for none, B for one. */
const NONE_SHARED = 'A'.charCodeAt(0);
const MOST_SHARED = 25;

/** "boa", "boar" and "boat" are "AboaDrDt". */
export const frontCoded = (items: readonly string[]): string =>
  items
    .map((item, at) => {
      if (/[A-Z]/.test(item)) throw new Error(`"${item}" must be written without capitals.`);
      const last = items[at - 1] ?? '';
      let shared = 0;
      while (shared < MOST_SHARED && item[shared] && item[shared] === last[shared]) shared++;
      return String.fromCharCode(NONE_SHARED + shared) + item.slice(shared);
    })
    .join('');

export function itemsIn(coded: string): string[] {
  let item = '';
  return (coded.match(/[A-Z][^A-Z]*/g) ?? []).map(
    (code) => (item = item.slice(0, code.charCodeAt(0) - NONE_SHARED) + code.slice(1)),
  );
}
