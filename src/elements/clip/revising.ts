import { revise } from '../../studio/revise.ts';
import type { ClipHost } from './host.ts';
import type { PreparedClip } from './types.ts';

/** Edits a clip in words. `current` waits for the clip on screen. */
export async function reviseClip(
  clip: ClipHost,
  words: string,
  current: () => Promise<PreparedClip>,
): Promise<void> {
  const before = await current();
  const script = await revise(before.screenplay.script, words);
  const prepared = await clip.prepare(script, { seed: script.seed });
  // A clip that was asked for meanwhile wins.
  if ((await current()) === before) await clip.present(prepared, { keepTime: true });
}
