import type { Role } from '../../screenplay/screenplay.ts';
import { isOneOf } from '../one-of.ts';
import type { Actor } from './scene.ts';

/** Verbs that are not worth reporting: they only tie one thing to another. */
const UNSEEN_VERB = ['idle', 'do', 'wear'] as const;

/** The screenplay's cast. An actor that comes back in a later shot, unchanged, keeps its role. */
export class Roles {
  readonly cast: Role[] = [];
  private readonly origins: Actor[] = [];

  indexOf(actor: Actor): number {
    const { name: thing, words, noun, match, count, color, verb, origin = actor } = actor;
    const known = this.cast.findIndex(
      (role, index) =>
        this.origins[index] === origin &&
        role.thing === thing &&
        role.count === count &&
        role.color === color,
    );
    if (known >= 0) return known;
    this.origins.push(origin);
    const action = verb && !isOneOf(verb, UNSEEN_VERB) ? verb : undefined;
    return (
      this.cast.push({
        thing,
        words,
        noun,
        match,
        count,
        ...(color && { color }),
        ...(action && { action }),
      }) - 1
    );
  }
}
