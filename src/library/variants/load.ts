import type { Variant } from '../../screenplay/variant.ts';
import { loadThing } from '../load.ts';
import type { Thing } from '../model.ts';
import { ALIVE } from '../parts/alive-name.ts';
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
  const isOnlyAlive = has?.length === 1 && has[0]!.thing === ALIVE;
  const [stock, looks, wardrobe, cartoons, parts] = await Promise.all([
    loadThing(name),
    look && import('../looks/restyle.ts'),
    wears && import('../wardrobe/dress.ts'),
    isOnlyAlive && import('../parts/cartoon.ts'),
    !isOnlyAlive && has && import('../parts/add.ts'),
  ]);
  const shed = [
    ...(bareheaded ? stock.parts.filter(isOwnHat) : []),
    ...(emptyHanded ? ownToolOf(stock) : []),
  ];
  let thing =
    shed.length > 0 ? { ...stock, parts: stock.parts.filter((part) => !shed.includes(part)) } : stock;
  if (looks) thing = looks.restyled(thing, look!);
  if (cartoons) thing = await cartoons.asCartoon(thing);
  if (parts) thing = await parts.reshaped(thing, has!);
  if (wardrobe) thing = wardrobe.dressed(thing, wears!);
  if (!parts) return rehearse(thing);
  return parts.withHeads(await rehearse(await parts.withParts(thing, has!)), has!);
}
