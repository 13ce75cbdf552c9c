import { THING_FILES, WORLD_FILES } from '../library/generated/files.ts';

/** The names of everything that can be filmed. Each name, as a prompt, stages what it names. */
export async function listLibrary(): Promise<{ things: string[]; cutouts: string[]; worlds: string[] }> {
  const { CUTOUT_NAMES } = await import('../library/generated/cutouts/names.ts');
  return { things: Object.keys(THING_FILES), cutouts: [...CUTOUT_NAMES], worlds: Object.keys(WORLD_FILES) };
}
