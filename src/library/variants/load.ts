import type { Variant } from '../../screenplay/variant.ts';
import { loadThing } from '../load.ts';
import type { Thing } from '../model.ts';
import { surgeryFor } from '../parts/add.ts';
import { isOwnHat } from '../wardrobe/names.ts';
import { ownToolOf } from './own-tool.ts';

/**
 * A thing as its variant describes it. Each kind of change is fetched only when it is needed. `rehearse` gives it
 * its motions, before any further heads are copied from the first.
 */
export async function loadVariant(
  name: string,
  { look, wears, has, bareheaded, emptyHanded }: Variant = {},
  rehearse: (thing: Thing) => Thing | Promise<Thing> = (thing) => thing,
): Promise<Thing> {
  const [stock, looks, wardrobe, parts] = await Promise.all([
    loadThing(name),
    look && import('../looks/restyle.ts'),
    wears && import('../wardrobe/dress.ts'),
    has && surgeryFor(has),
  ]);
  const shed = [
    ...(bareheaded ? stock.parts.filter(isOwnHat) : []),
    ...(emptyHanded ? ownToolOf(stock) : []),
  ];
  let thing =
    shed.length > 0 ? { ...stock, parts: stock.parts.filter((part) => !shed.includes(part)) } : stock;
  if (looks) thing = looks.restyled(thing, look!);
  if (parts) thing = await parts.reshaped(thing);
  if (wardrobe) thing = wardrobe.dressed(thing, wears!);
  if (!parts) return rehearse(thing);
  return parts.withHeads(await rehearse(await parts.withParts(thing)));
}
