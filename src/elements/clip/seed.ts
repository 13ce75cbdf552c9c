import { FlicksError } from '../../screenplay/error.ts';

/** The number in a `seed` attribute or property, or undefined if it is blank. Throws if it is not a whole number. */
export function parseSeed(seed: string | number | null | undefined): number | undefined {
  const text = String(seed ?? '').trim();
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number.isSafeInteger(+text)) return +text;
  throw new FlicksError(
    'bad-seed',
    `The seed must be a whole number, such as 7, not "${text.slice(0, 40)}".`,
  );
}
