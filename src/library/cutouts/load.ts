import type { Thing } from '../model.ts';

export function loadCutout(name: string): Promise<Thing> {
  return Promise.reject(new RangeError(`The library has nothing called "${name}".`));
}
