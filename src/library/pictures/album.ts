import { FlicksError } from '../../screenplay/error.ts';
import type { Thing } from '../model.ts';

/** A picture of one's own is the thing "my " and its name. */
export const OWN = 'my ';

export interface OwnPicture {
  /** As it was typed. */
  name: string;
  /** Where the page says it is. A player's own has none, and exists only on this device. */
  address?: string;
  load: () => Promise<Thing>;
}

/** The pictures that this page and its player have added, by the name of the thing that each is. */
export const ALBUM = new Map<string, OwnPicture>();

export const thingNamed = (name: string): string => OWN + name.trim().replace(/\s+/g, ' ').toLowerCase();

/** What a player is shown for a thing: a picture goes by the name that they gave it. */
export const shownName = (thing: string): string => ALBUM.get(thing)?.name ?? thing;

export async function loadOwn(thing: string): Promise<Thing> {
  const picture = ALBUM.get(thing);
  if (picture) return picture.load();
  throw new FlicksError(
    'bad-picture',
    `The picture "${thing.slice(OWN.length)}" is not on this device. Add it again under that name.`,
  );
}
