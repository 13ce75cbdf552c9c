import type { Hex } from '../../screenplay/screenplay.ts';
import type { Addition } from '../../screenplay/variant.ts';
import { isOn } from '../anatomy/body.ts';
import { loadThing } from '../load.ts';
import type { Thing } from '../model.ts';
import { hexOf } from '../variants/colors.ts';
import { inOwnCoat } from './coats.ts';
import { HEAD_PARTS } from './head.ts';
import { hasPart } from './lending.ts';
import { loanIn, type Loan } from './loan-names.ts';
import { LENDINGS } from './loans.ts';
import { onBodyOf } from './transplant.ts';

interface Borrowing {
  lender: Thing;
  loan: Loan;
  color?: Hex;
}

function borrowingsIn(parts: readonly Addition[]): Promise<Borrowing[]> {
  const loans = parts.flatMap(({ thing, color }) => {
    const [name, loan] = loanIn(thing) ?? [];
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

/** A thing on another's body, if one of the parts is a body. */
export async function onBorrowedBody(stock: Thing, parts: readonly Addition[]): Promise<Thing | undefined> {
  const bodies = (await borrowingsIn(parts))
    .filter(({ loan }) => loan === 'body')
    .map(({ lender }) => lender);
  const [body, former] = bodies.toReversed();
  if (!body) return undefined;
  const hybrid = withKeepsakes(onBodyOf(stock, inOwnCoat(body)), former);
  // A spider's head alone is only a ball.
  return stock.bones?.creeperL && stock.parts.some(isOn('head')) ? LENDINGS.legs(stock)(hybrid) : hybrid;
}

export async function withBorrowedParts(body: Thing, parts: readonly Addition[]): Promise<Thing> {
  const borrowings = await borrowingsIn(parts);
  return Object.entries(LENDINGS).reduce((thing, [name, lend]) => {
    const part = borrowings.findLast(({ loan }) => loan === name);
    return part ? lend(part.lender)(thing, part.color) : thing;
  }, body);
}
