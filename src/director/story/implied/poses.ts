import type { State } from '../../../screenplay/screenplay.ts';
import { isOneOf } from '../../one-of.ts';
import type { Rule } from './rule.ts';

const SWITCHES: Record<State, string> = {
  open: 'open',
  shut: 'close',
  on: 'turn on',
  off: 'turn off',
  full: 'replenish',
  empty: 'deplete',
};

/** What a verb means for one thing in particular. */
export const POSES: Record<string, Rule> = {
  'a flag that is raised runs up its pole': ({ does, where, becomes }, { doer, what, to }) => {
    const subject = what ?? doer;
    // A turtle that hides behind a rock has somewhere to go.
    if (!subject || (to && !what)) return false;
    const phrases = [does, `${does} ${where ?? becomes?.color}`].map((phrase) => phrase.replaceAll(' ', '_'));
    const [state] =
      Object.entries(subject.thing.posedBy ?? {}).find(([, verbs]) =>
        verbs.split(' ').some((verb) => phrases.includes(verb)),
      ) ?? [];
    return (
      state !== undefined && {
        does: SWITCHES[state as State],
        where: undefined,
        to: undefined,
        becomes: undefined,
      }
    );
  },

  'a branch that is picked up is a loose one': (_, { verb, what, need }) =>
    what?.name === 'branch' && isOneOf(verb.kind, ['take', 'send', 'give', 'put']) && { what: need('stick') },
};
