import * as v from 'valibot';
import type { Take } from './prompt.ts';
import { REEL_LENGTH } from './reel.ts';
import type { Progress } from './state.ts';

const VERSION = 1;

export interface SavedGame {
  progress?: Progress;
  reel: readonly Take[];
}

const whole = (low: number) => v.pipe(v.number(), v.safeInteger(), v.minValue(low));

const ProgressSchema = v.object({
  score: whole(0),
  clips: whole(0),
  streak: whole(1),
  challengeIndex: whole(0),
  matchedLast: v.boolean(),
});

const TakeSchema = v.object({ prompt: v.pipe(v.string(), v.nonEmpty()), seed: whole(0) });

/** Each part stands alone, so that damage to one loses nothing else. */
const SaveSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: whole(1),
    progress: v.fallback(v.optional(ProgressSchema), undefined),
    reel: v.fallback(v.array(v.fallback(v.optional(TakeSchema), undefined)), []),
  }),
);

export function writeSavedGame({ progress, reel }: Required<SavedGame>): string {
  const { score, clips, streak, challengeIndex, matchedLast } = progress;
  return JSON.stringify({
    version: VERSION,
    progress: { score, clips, streak, challengeIndex, matchedLast },
    reel,
  });
}

/** What can be recovered from stored text, or `newer` if a later release wrote it and it must be left alone. */
export function readSavedGame(text: string | null): SavedGame | 'newer' {
  const result = v.safeParse(SaveSchema, text);
  if (!result.success) return { reel: [] };
  const { version, progress, reel } = result.output;
  if (version > VERSION) return 'newer';
  return { progress, reel: reel.filter((take) => take !== undefined).slice(0, REEL_LENGTH) };
}
