import { isA, type Actor } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { isNew, isThing, type Rule } from '../rule.ts';
import { by, isCalled, isDone, isLoose } from './traits.ts';

const isLifter = (actor?: Actor): actor is Actor =>
  isThing(actor) && isA(actor, 'vehicle') && actor.thing.sockets?.hand !== undefined;

/** What heavy machines do to a load. */
export const MACHINERY: Record<string, Rule> = {
  'a load is on the forks or the hook until it is set down': (beat, context) => {
    const { verb, doer, what, to, earlier, start } = context;
    if (!isLifter(doer)) return false;
    if (beat.where === 'under' && isThing(what ?? to) && !(what && to))
      return by('getUnder', { does: 'take', what: (what ?? to)!.id, to: undefined, where: undefined });
    const load = what?.id ?? earlier.findLast(({ work }) => work)?.what;
    const lets = verb.kind === 'put' || isDone(beat, 'drop dump release pour empty sprinkle tip unload');
    const lifts = verb.kind === 'take' || isDone(beat, 'lift raise hoist lift_up swing push');
    if (!load || !(lets || lifts)) return false;
    if (
      doer.thing.sockets?.spout &&
      isCalled(doer, 'construction_crane') &&
      isNew(load, context) &&
      !beat.from
    )
      start.push({ who: load, is: 'below', what: doer.id });
    return by(lets ? 'unload' : 'hoist', { does: 'take', what: load });
  },

  'a vehicle flattens what it drives over': (beat, { verb, doer, what, to }) => {
    const victim = what ?? to;
    const isOver =
      isOneOf(verb.kind, ['go', 'send', 'ride']) &&
      beat.where === 'over' &&
      !(what && to) &&
      !isDone(beat, 'jump leap fly hop vault');
    const crushes = isDone(beat, 'run_over crush flatten squash');
    return (
      isThing(doer) &&
      doer.thing.plan === 'wheeled' &&
      doer.thing.metres > 2 &&
      (isOver || crushes) &&
      isLoose(victim, isCalled(doer, 'steamroller tank monster_truck') ? 5 : 1) &&
      by('runOver', { does: 'flatten', what: victim.id, to: undefined, where: undefined })
    );
  },
};
