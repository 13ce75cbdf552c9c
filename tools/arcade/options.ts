import { readFile } from 'node:fs/promises';
import type { Design } from '../../src/arcade/rules/design.ts';
import { readDesigns } from '../../src/arcade/rules/design.ts';

export function wholeOption(name: string, text: string, least = 1): number {
  if (/^\d+$/.test(text.trim()) && Number(text) >= least) return Number(text);
  throw new Error(`--${name} must be a whole number of ${least} or more, not "${text}".`);
}

export const designsOption = async (path?: string): Promise<Design[]> =>
  path ? readDesigns(await readFile(path, 'utf8')) : [];

/** Runs a command, and reports a failure as one line. */
export function runCommand(command: () => Promise<void>): void {
  command().catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  });
}
