import type { Thing } from '../../library/model.ts';
import { ALBUM } from '../../library/pictures/album.ts';
import { LETTERING, PICTURE } from '../../library/prints/names.ts';
import { loadVariant } from '../../library/variants/load.ts';
import { variantOf, type Described } from '../../library/variants/variant-of.ts';
import { isTailored } from '../../library/wardrobe/names.ts';
import type { Variant } from '../../screenplay/variant.ts';
import { spelledOut, type Member } from '../../script/script.ts';
import { remembered } from '../remembered.ts';
import type { Actor, Look } from './scene.ts';

const thingCalled = remembered((name: string) => loadVariant(name));

/** Something that is on stage without being a member: a garment, or the tool that a verb needs. */
export async function extraCalled(name: string, color?: string, count = 1): Promise<Actor> {
  // A picture of one's own can be drawn again under the same name.
  const thing = await (ALBUM.has(name.replace(PICTURE, '')) ? loadVariant(name) : thingCalled(name));
  return {
    name,
    thing,
    words: name,
    noun: name,
    match: 'exact',
    count,
    counted: false,
    color: color as Look['color'],
  };
}

/** A member is cast anew for each scene, and modelling its looks is the dearest part of that. */
const modelled = new WeakMap<Member, Map<string, Promise<Thing>>>();

function variantFor(member: Member, name: string, variant: Variant): Promise<Thing> {
  const models = modelled.get(member) ?? new Map<string, Promise<Thing>>();
  const key = JSON.stringify([name, variant]);
  if (!models.has(key)) modelled.set(member, models.set(key, loadVariant(name, variant)));
  return models.get(key)!;
}

/** `turn` tells the kinds in a mix apart, so that each has a look of its own. */
async function kindOf(member: Member & Pick<Described, 'turn'>, seed: number, turn?: number): Promise<Actor> {
  const { id, mix, count = mix?.length || 1, size, finish, feels } = member;
  const { thing: name = member.thing, color = member.color } = turn === undefined ? {} : mix![turn]!;
  const stock = await extraCalled(name, color, count);
  const described =
    turn === undefined ? member : { ...member, id: `${id} ${turn}`, turn: (member.turn ?? 0) + turn };
  const variant = variantOf(described, stock.thing, seed);
  const thing = variant ? await variantFor(member, name, variant) : stock.thing;
  return {
    ...stock,
    id,
    thing,
    variant,
    words: member.name ?? name,
    size,
    finish,
    feels,
    counted: 'count' in member,
  };
}

export async function actorOf(member: Member, seed: number): Promise<Actor> {
  const kinds = member.mix?.map((_, turn) => kindOf(member, seed, turn)) ?? [];
  const [actor, ...members] = await Promise.all([kindOf(member, seed), ...kinds]);
  return members.length > 0 ? { ...actor, members } : actor;
}

/** What a member comes on with: its clothes, and any picture or writing that it bears. */
export function outfitOf({ wears = [], picture, text }: Partial<Member>): Promise<Actor[]> {
  const prints = [picture && PICTURE + picture, text?.trim() && LETTERING + text].filter(Boolean) as string[];
  return Promise.all(
    [...wears, ...prints].map(spelledOut).map(({ thing, color }) => extraCalled(thing, color)),
  );
}

/** Whether a garment is part of its wearer's own model, and so needs no figure. */
export const isSewnOn = (garment: Actor, wearer: Actor): boolean => isTailored(garment.name, wearer.thing);
