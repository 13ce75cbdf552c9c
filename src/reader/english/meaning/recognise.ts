import { factsOf, literally } from '../../rules.ts';
import { isPlural } from '../grammar/classes.ts';
import { ruleOf } from '../words/dictionary.ts';
import { lazily, is, type Cast, type Referent } from './cast.ts';
import { APPEARANCE, appearanceOf, lookIn } from './looks.ts';
import type { Mention } from './mention.ts';

/** "The first pig", "the third": one of a group, or of several that were named one by one. */
export function byOrdinal({ terms, noun, thing }: Mention, cast: Cast): Referent | undefined {
  const place = Number(terms.find(({ ordinal }) => ordinal)?.ordinal ?? NaN);
  const isLast = terms.some(({ text }) => text === 'last' || text === 'youngest');
  // "The third day" is not the third of anybody.
  const isOfSomethingElse = !thing && noun !== undefined && !noun.ordinal && noun.text !== 'last';
  if ((!place && !isLast) || isOfSomethingElse) return undefined;
  const isOfTheKind = (one: Referent): boolean =>
    thing
      ? one.called.has(noun!.base) || one.member.thing === thing
      : is(one, 'living') || !cast.all.some((each) => is(each, 'living'));
  const group = cast.all.findLast((one) => one.isPlural && isOfTheKind(one));
  const row = group ? cast.split(group) : thing ? cast.all.filter(isOfTheKind) : [];
  return row.at(isLast || group?.isFaceless ? -1 : place - 1);
}

/** The referent that "the dog" or "his house" speaks of again. `others` are those that its clause has named. */
export function recognise(
  mention: Mention,
  cast: Cast,
  others: readonly Referent[],
  owner?: Referent,
): Referent | undefined {
  const { terms, thing, phrase } = mention;
  const noun = mention.noun!;
  const asked = appearanceOf(terms.filter((term) => term !== noun));
  const kin = terms.find((term) => term !== noun && term.kind === 'kin');
  const isDefinite = phrase.determiner?.determiner === 'the';
  const isTeam = /^team .$/.test(noun.base);
  const word = factsOf(literally(noun.base));
  const [ending, last] = [` ${noun.base}`, `the ${noun.base.replace(/s$/, '')}`];
  const fits = (one: Referent): boolean =>
    !others.includes(one) &&
    (!isTeam || one.called.has(noun.base)) &&
    (!kin || one.called.has(kin.base)) &&
    (!owner || (one.owner ?? owner) === owner) &&
    APPEARANCE.every((look) => !asked[look] || !one.member[look] || asked[look] === one.member[look]);
  // "The waiter" is not the customer, though one figure stands in for both.
  const isOtherJob = (one: Referent): boolean =>
    thing === 'person'
      ? !noun.thing && one.match === 'stand-in'
      : /^(athlete|mechanic|soccer player)$/.test(thing!) && noun.base !== thing;
  // "The dog" may be the puppy already met, but Spiderman is not Superman, nor are "her ducklings" the duck.
  const tests: ((one: Referent) => unknown)[] = [
    (one) =>
      thing &&
      one.member.thing === thing &&
      (one.called.has(noun.base) || (isDefinite && !isOtherJob(one)) || (owner && one.owner === owner)),
    (one) => one.called.has(noun.base) && !(one.member.thing && thing?.includes(' ')),
    (one) => isDefinite && (one.member.thing?.endsWith(ending) || one.called.has(last)),
    (one) => owner && one.owner === owner && one.member.thing?.endsWith(ending),
    // "The ball" may be the basketball.
    (one) => isDefinite && thing && noun.base.length > 3 && one.member.thing?.endsWith(noun.base),
    (one) => isDefinite && one.member.thing === noun.base,
    (one) => (isDefinite || (owner && one.owner === owner)) && ruleOf('broader', word, lazily(one)),
  ];
  const known = [...new Set([...cast.recent, ...cast.all])].filter(
    (one) => tests.some((test) => test(one)) && fits(one),
  );
  if (known.length === 0 || isTeam) return known[0];
  // Grapes are one thing however they are spoken of, and "the fish" may be many.
  const alike = known.filter(
    (one) =>
      one.isPlural === (isPlural(noun) || Boolean(noun.group)) ||
      (one.member.thing === thing && /[^su]s$|fish$|^(sheep|deer)$/.test(thing ?? '')),
  );
  const owned = owner ? alike.filter((one) => one.owner === owner) : [];
  // "The bearded man".
  const looks = terms.flatMap((term) => Object.entries(lookIn(term)));
  const lookalikes = alike.filter(({ member }) =>
    looks.some(([field, said]) => member.look?.[field as 'age'] === said),
  );
  // "That ball" is the one that was just hit.
  const pointed = phrase.determiner?.text === 'that' ? known.filter((one) => one === cast.object) : [];
  const pools = [
    pointed,
    owned,
    lookalikes,
    alike,
    (isPlural(noun) && noun.kind !== 'detail' && noun.kind !== 'fitting') || noun.group ? [] : known,
  ];
  for (const pool of pools) for (const test of tests) if (pool.some(test)) return pool.find(test);
  return undefined;
}
