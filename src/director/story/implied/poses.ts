import type { State } from '../../../screenplay/screenplay.ts';
import type { Where } from '../../../screenplay/terms.ts';
import { idsIn } from '../../../script/script.ts';
import { isOneOf } from '../../one-of.ts';
import { actorCalled, type Rule } from './rule.ts';

const SWITCHES: Record<State, string> = {
  open: 'open',
  shut: 'close',
  on: 'turn on',
  off: 'turn off',
  full: 'replenish',
  empty: 'deplete',
};

/** A gate that goes up is raised. */
const LIFTINGS: Partial<Record<Where, string>> = { up: 'raise', down: 'lower' };

/** What a verb means for one thing in particular. */
export const POSES: Record<string, Rule> = {
  'a flag that is raised runs up its pole': ({ does, where, becomes }, { verb, doer, what, to, earlier }) => {
    const subject = what ?? doer;
    // A turtle that hides behind a rock has somewhere to go.
    if (!subject || (to && !what)) return false;
    const lifting = verb.kind === 'go' && !what ? LIFTINGS[where ?? verb.where ?? 'to'] : undefined;
    const phrases = [does, `${does} ${where ?? becomes?.color}`, lifting ?? does].map((phrase) =>
      phrase.replaceAll(' ', '_'),
    );
    const [state] =
      Object.entries(subject.thing.posedBy ?? {}).find(([, verbs]) =>
        verbs.split(' ').some((verb) => phrases.includes(verb)),
      ) ?? [];
    // A kettle that is on the boil already has something else to show when it whistles.
    const last = earlier.at(-1);
    const isSoAlready = last && last.does === SWITCHES[state as State] && idsIn(last).includes(subject.id!);
    return (
      state !== undefined &&
      !isSoAlready && {
        does: SWITCHES[state as State],
        where: undefined,
        to: undefined,
        becomes: undefined,
      }
    );
  },

  'the candles that are blown out are those that the cake has already': (_, context) => {
    const { verb, what, start, actors } = context;
    if (verb.kind !== 'switch' || !what) return false;
    const host =
      actorCalled(start.find(({ who, is }) => who === what.id && is === 'on')?.what, context) ??
      (verb.state === 'off' ? actors.find(({ name }) => name === 'cake') : undefined);
    const isOwn = host?.thing.motions?.off && host.thing.parts.some(({ name }) => name === what.name);
    if (!isOwn) return false;
    start.push({ who: what.id!, is: 'unseen' });
    return { what: host.id };
  },

  'a branch that is picked up is a loose one': (_, { verb, what, need }) =>
    what?.name === 'branch' && isOneOf(verb.kind, ['take', 'send', 'give', 'put']) && { what: need('stick') },
};
