import { THING_FILES, WORLD_FILES } from '../../src/library/generated/files.ts';
import { loadThing, loadWorld } from '../../src/library/load.ts';
import type { Category, Thing } from '../../src/library/model.ts';
import { listed } from '../../src/library/vocabulary/lists.ts';
import { writeGenerated } from './output.ts';

/** What grammar needs to know of a thing, beside its category. */
const TRAITS: Record<string, (thing: Thing) => unknown> = {
  wearable: ({ wornOn }) => wornOn,
  rideable: ({ category, sockets, riderAction }) => category === 'vehicle' || (riderAction ?? sockets?.seat),
  hollow: ({ sockets }) => sockets?.inside,
  seat: ({ category, sockets }) => category === 'furniture' && sockets?.seat,
  afloat: ({ natural }) => natural === 'swim' || natural === 'sail',
  large: ({ metres, category }) => metres > 2.4 && category !== 'animal' && category !== 'creature',
};

const traitsOf = (thing: Thing): string =>
  listed([
    ...(thing.category === 'object' ? [] : [thing.category]),
    ...Object.keys(TRAITS).filter((trait) => TRAITS[trait]!(thing)),
  ]);

/** Writes what the reader must know of things and worlds, so that it loads none of their models. */
export async function writeFacts(categories: Record<string, Category>): Promise<void> {
  const names = Object.keys(categories).sort();
  const traits = new Map(
    await Promise.all(names.map(async (name) => [name, traitsOf(await loadThing(name))] as const)),
  );
  const sets = [...new Set(traits.values())].sort();
  const models = Object.keys(THING_FILES).map((name) => sets.indexOf(traits.get(name)!));
  const cutouts = names.filter((name) => !Object.hasOwn(THING_FILES, name) && traits.get(name));
  const cutoutsBySet = sets.map((set) => listed(cutouts.filter((name) => traits.get(name) === set)));

  const worlds = await Promise.all(
    Object.keys(WORLD_FILES).map(async (name) => {
      const { setting, byDay, order, scenery } = await loadWorld(name);
      const shown = scenery
        .map((piece) => piece.name.split(' ').at(-1)!)
        .filter((word) => Object.hasOwn(THING_FILES, word));
      return [name, { setting, byDay, order, shows: listed([...new Set(shown)]) }] as const;
    }),
  );
  await writeGenerated(
    'facts.ts',
    `import type { World } from '../world.ts';
/** Each list that some thing has: its category, unless that is \`object\`, and then its traits. */
export const TRAIT_SETS: string[] = ${JSON.stringify(sets)};
/** Which of them each of \`THING_FILES\` has, so that a page need not fetch the names twice. */
export const MODEL_TRAITS: number[] = ${JSON.stringify(models)};
/** The cut-outs that have each. */
export const CUTOUT_TRAITS: string[] = ${JSON.stringify(cutoutsBySet)};
/** \`shows\` lists the things that its scenery has already. */
export const WORLD_FACTS: Record<string, Pick<World, 'setting' | 'byDay' | 'order'> & { shows: string }> = ${JSON.stringify(Object.fromEntries(worlds))};`,
  );
}
