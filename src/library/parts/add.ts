import type { Hex } from '../../screenplay/screenplay.ts';
import type { Addition } from '../../screenplay/variant.ts';
import { isNamed, isOn } from '../anatomy/body.ts';
import { loadThing } from '../load.ts';
import type { Thing } from '../model.ts';
import { hexOf } from '../variants/colors.ts';
import { asCartoon } from './cartoon.ts';
import { inOwnCoat } from './coats.ts';
import { ALIVE } from './alive-name.ts';
import { claws } from './feet.ts';
import type { Graft } from './graft.ts';
import { HEAD_PARTS } from './head.ts';
import { manyHeaded } from './heads.ts';
import { hasPart } from './lending.ts';
import { LEGS } from './limbs.ts';
import { loanIn, type Loan } from './loan-names.ts';
import { LENDINGS } from './loans.ts';
import { MARKINGS } from './markings.ts';
import type { PartName } from './names.ts';
import { TAILS } from './tails.ts';
import { onBodyOf } from './transplant.ts';
import { TRUNK_PARTS } from './trunk.ts';
import { WINGS } from './wings.ts';

const HEADS = { 'two heads': 2, 'three heads': 3 };

/** In the order in which they are added: what lies on the skin comes before what would get in its way. */
const GRAFTS: Record<Exclude<PartName, keyof typeof HEADS | typeof ALIVE>, Graft> = {
  ...LEGS,
  ...MARKINGS,
  ...HEAD_PARTS,
  ...TAILS,
  ...WINGS,
  ...TRUNK_PARTS,
  claws,
};

interface Borrowing {
  lender: Thing;
  loan: Loan;
  color?: Hex;
}

/** The parts that are another thing's, each with its lender. 'Bat wings' and 'long ears' are stock parts. */
function borrowingsIn(has: readonly Addition[]): Promise<Borrowing[]> {
  const loans = has.flatMap(({ thing, color }) => {
    const [name, loan] = (!(thing in GRAFTS) && loanIn(thing)) || [];
    return loan ? [loadThing(name!).then((lender) => ({ lender, loan, color: color && hexOf(color) }))] : [];
  });
  return Promise.all(loans);
}

/** One that has given up both its head and its body is still known by what grew on them. */
function withKeepsakes(thing: Thing, former?: Thing): Thing {
  if (!former) return thing;
  const hasHorns = hasPart(former, 'horn', 'antler');
  const grafts = [
    hasHorns && LENDINGS.horns(former),
    hasPart(former, 'mane') && !hasHorns && HEAD_PARTS[hasPart(former, 'hoof') ? 'horse mane' : 'mane'],
    former.bones?.trunk && LENDINGS.nose(former),
    former.bones?.earL ? !hasHorns && LENDINGS.ears(former) : LENDINGS.eyes(former),
    former.bones?.tail && LENDINGS.tail(former),
    former.plan === 'bird' && LENDINGS.wings(former),
    former.bones?.legL && former.plan !== 'biped' && LENDINGS.legs(former),
  ];
  return grafts.reduce<Thing>((body, graft) => (graft ? graft(body) : body), thing);
}

/** A thing in the shape that clothes and other parts are fitted to: brought to life, or on another's body. */
export async function reshaped(stock: Thing, has: readonly Addition[]): Promise<Thing> {
  const bodies = (await borrowingsIn(has)).filter(({ loan }) => loan === 'body').map(({ lender }) => lender);
  const [body, former] = bodies.toReversed();
  if (body) {
    const hybrid = withKeepsakes(onBodyOf(stock, inOwnCoat(body)), former);
    // A spider's head alone is only a ball.
    return stock.bones?.creeperL && stock.parts.some(isOn('head')) ? LENDINGS.legs(stock)(hybrid) : hybrid;
  }
  return has.some(({ thing }) => thing === ALIVE) ? asCartoon(stock) : stock;
}

export async function withParts(body: Thing, has: readonly Addition[]): Promise<Thing> {
  const borrowings = await borrowingsIn(has);
  const hybrid = Object.entries(LENDINGS).reduce((thing, [name, lend]) => {
    const part = borrowings.findLast(({ loan }) => loan === name);
    return part ? lend(part.lender)(thing, part.color) : thing;
  }, body);
  return Object.entries(GRAFTS).reduce((thing, [name, graft]) => {
    const part = has.findLast((each) => each.thing === name);
    // A butterfly with wings has its own.
    const hasItAlready =
      name === 'wings' && !part?.color && thing.plan === 'fish' && thing.parts.some(isNamed('wing'));
    return part && !hasItAlready ? graft(thing, part.color && hexOf(part.color)) : thing;
  }, hybrid);
}

/** Heads are copied last, with their horns, their feelings and their motions. */
export function withHeads(thing: Thing, has: readonly Addition[]): Thing {
  const counts = Object.entries(HEADS).filter(([name]) => has.some((part) => part.thing === name));
  return counts.length > 0 ? manyHeaded(thing, counts.at(-1)![1]) : thing;
}
