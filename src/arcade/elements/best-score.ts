import * as v from 'valibot';

const KEY = 'prompt-flicks:arcade';
const VERSION = 1;

const saved = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.number(), best: v.fallback(v.pipe(v.number(), v.safeInteger(), v.minValue(0)), 0) }),
);

/** Stores `score` if it beats the best, and returns the best. With no score it only reads. */
export function keepBest(score = 0): number {
  try {
    const result = v.safeParse(saved, localStorage.getItem(KEY));
    const { version, best } = result.success ? result.output : { version: VERSION, best: 0 };
    // What a later release wrote is left alone.
    if (version > VERSION) return score;
    if (score > best) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, best: score }));
    return Math.max(score, best);
  } catch {
    // Storage is full, or throws at a touch, as in a sandboxed frame.
    return score;
  }
}
