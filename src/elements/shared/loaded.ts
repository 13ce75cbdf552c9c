import { FlicksError } from '../../screenplay/error.ts';

/** A lazy file, or a `load-failed` error. Importing the file again tries again. */
export const loaded = <Module>(file: Promise<Module>): Promise<Module> =>
  file.catch((cause: unknown) => {
    throw new FlicksError('load-failed', `A file did not load: ${String(cause)}`, { cause });
  });
