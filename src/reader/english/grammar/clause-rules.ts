import { firstOf } from '../../rules.ts';

/**
 * Whether a noun phrase after "and" or a comma is one more in the list before it, or the subject of a new clause.
 * Slots: the clause's verb, the list's preposition, its last noun, the joint, the new noun, and what follows that.
 */
export const listRule = firstOf<'list' | 'subject'>([
  ['* * * * * finite', 'subject', 'a verb of its own follows'],
  ['* * * * pronoun+"he"|"she"|"they"|"i"|"we"', 'subject', 'such a pronoun is never an object'],
  ['* * pronoun', 'subject', 'a pronoun ends its list'],
  ['* * quality * quality', 'list', 'one more quality'],
  ['* with|in|object body|part|hair|clothing * body|part|hair|clothing', 'list', 'more of how someone looks'],
  ['* with body|part * !living', 'list', 'more of what someone has'],
  ['* against', 'list', 'one more opponent'],
  ['* * * * living ing', 'subject', 'is doing something of its own'],
  ['"hold"|"carry" object !living * creature+!large', 'list', 'a toy can be held'],
  ['"wear" * * * !clothing+!wearable+thing', 'subject', 'cannot be worn'],
  ['"hold"|"carry" * * * large|vehicle|building|furniture', 'subject', 'cannot be held'],
  ['* * * comma+and+second', 'subject', 'a list of two has no comma'],
  ['finite * * and * !link', 'list', 'one more in the list'],
  ['finite object|to|with * and *', 'list', 'one more object'],
  ['* * living * !living', 'subject', 'is not like the last in the list'],
  ['* * !living * living', 'subject', 'is not like the last in the list'],
  ['* * * * !thing+!body+!part+!missing+!place', 'subject', 'is only a tag'],
  ['* object|with|without|like|made-of|against|about', 'list', 'one more in the list'],
  ['* * * and * !link', 'list', 'one more in the list'],
  ['*', 'subject', 'has a place of its own'],
]);

/**
 * Who does a verb that has no subject of its own: the noun just before it, the object, the doer of the last clause, or the
 * sentence's subject. Slots: the last verb (`lively` if its doer is alive, `relative` after "who"), the preposition before that noun, the noun, the joint, and the verb.
 */
export const doerRule = firstOf<'noun' | 'object' | 'last' | 'subject'>([
  ['transitive off|from|out-of !living who+comma', 'object', '"knocks a cup off the table, which breaks"'],
  ['* * * who', 'noun', '"who" and "that" speak of the noun before'],
  [
    '"help"|"make"|"watch"|"see"|"hear"|lets|"ask"|"tell"|"teach"|"invite"|"send"|"show" object * none base|ing',
    'noun',
    '"watches them grow"',
  ],
  ['* made-of|like|without * none', 'last', 'what is only compared with does nothing'],
  ['* * thing+!living none ing+"say"|"read"', 'noun', 'says what is written on it'],
  ['infinitive * * and base+!helped', 'last', 'goes on from the last verb'],
  ['relative * * and+!comma', 'last', 'goes on about the same noun'],
  ['give to living none infinitive', 'noun', 'is what it is given for'],
  [
    '"release"|"free"|"order"|"urge"|"encourage"|"train"|"signal"|"beg"|"coax" object * none infinitive',
    'noun',
    'is what it is left or told to do',
  ],
  ['* object living none infinitive+"sleep"', 'noun', '"rocks the baby to sleep"'],
  ['lets+transitive * * none infinitive', 'object', '"causes the birds in the tree to fly"'],
  ['* for * none infinitive', 'noun', '"for another to sit in"'],
  ['* * * none infinitive', 'last', 'says why it was done'],
  ['* * living none ing+!finite+wear', 'noun', 'says what the noun has on'],
  [
    '* * !living none ing+"erupt"|"melt"|"burn"|"explode"|"glow"|"shine"|"flow"|"bloom"|"float"|"hang"|"grow"|"lie"',
    'noun',
    'is what things do by themselves',
  ],
  ['ride|take|wear * * none ing', 'last', 'what is carried or ridden does nothing'],
  ['* on|in * none ing', 'last', 'what is carried or ridden does nothing'],
  ['* * living none ing+!finite', 'noun', 'says what the noun is doing'],
  ['!lively with|of|beside|behind|front thing none ing+!finite', 'noun', 'says what the noun is doing'],
  ['finite * thing|missing|"something" none ed+!helped', 'noun', 'says what was done to the noun'],
  ['!finite * thing|missing none ed+!helped+!go', 'noun', 'says what was done to the noun'],
  ['* * * * !finite', 'last', 'goes on from the last verb'],
  ['*', 'subject', 'one more thing that the subject does'],
]);
