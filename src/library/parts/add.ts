import type { Addition } from '../../screenplay/variant.ts';
import type { Thing } from '../model.ts';
import { hexOf } from '../variants/colors.ts';
import type { Graft } from './graft.ts';
import { GRAFT_NAMES } from './grafts.pages.ts';
import { GRAFT_SETS } from './grafts.ts';

const HEADS = { 'two heads': 2, 'three heads': 3 };

const ALIVE = 'face and limbs';

/** Any other part is another thing's. 'Bat wings' and 'long ears' are stock parts. */
const STOCK = [ALIVE, ...Object.keys(HEADS), ...GRAFT_NAMES.flat()];

/** The steps that give a thing its added parts. */
export interface Surgery {
  /** The shape that clothes and other parts are fitted to: brought to life, or on another's body. */
  reshaped(stock: Thing): Promise<Thing>;
  withParts(body: Thing): Promise<Thing>;
  /** Heads are copied last, with their horns, their feelings and their motions. */
  withHeads(thing: Thing): Thing;
}

function grafted(body: Thing, grafts: Record<string, Graft>, has: readonly Addition[]): Thing {
  return Object.entries(grafts).reduce((thing, [name, graft]) => {
    const part = has.findLast((each) => each.thing === name);
    // A butterfly with wings has its own.
    const hasItAlready =
      name === 'wings' &&
      !part?.color &&
      thing.plan === 'fish' &&
      thing.parts.some((own) => own.name === 'wing');
    return part && !hasItAlready ? graft(thing, part.color && hexOf(part.color)) : thing;
  }, body);
}

/** Fetches, side by side, only the code that these parts need. */
export async function surgeryFor(has: readonly Addition[]): Promise<Surgery> {
  const isWanted = (name: string): boolean => has.some(({ thing }) => thing === name);
  const borrowed = has.filter(({ thing }) => !STOCK.includes(thing));
  const [, headCount] = Object.entries(HEADS).findLast(([name]) => isWanted(name)) ?? [];
  const [cartoons, loans, heads, sets] = await Promise.all([
    isWanted(ALIVE) ? import('./cartoon.ts') : undefined,
    borrowed.length > 0 ? import('./borrow.ts') : undefined,
    headCount ? import('./heads.ts') : undefined,
    Promise.all(GRAFT_SETS.filter((_, at) => GRAFT_NAMES[at]!.some(isWanted)).map((load) => load())),
  ]);
  return {
    reshaped: async (stock) =>
      (await loans?.onBorrowedBody(stock, borrowed)) ?? cartoons?.asCartoon(stock) ?? stock,
    async withParts(body) {
      const hybrid = (await loans?.withBorrowedParts(body, borrowed)) ?? body;
      return sets.reduce((thing, grafts) => grafted(thing, grafts, has), hybrid);
    },
    withHeads: (thing) => heads?.manyHeaded(thing, headCount!) ?? thing,
  };
}
