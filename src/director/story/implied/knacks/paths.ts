import { isA } from '../../../cast/scene.ts';
import { isAgent, isCalled, isDone } from '../handling/traits.ts';
import { isBare, isNew, isThing, type Rule } from '../rule.ts';

/** Ways of going that are not what their words say. */
const PATHS: Record<string, Rule> = {
  'one crawls under a fence to its other side': (beat, { to }) =>
    beat.where === 'under' && isCalled(to, 'fence gate') && { does: 'crawl', where: 'through' },

  'one lowers oneself into a seat to rest there': (beat, { doer, to }) =>
    beat.does === 'descend' &&
    isAgent(doer) &&
    to &&
    isA(to, 'furniture') && { does: isCalled(to, 'hammock bed') ? 'lie down' : 'sit', where: 'onto' },

  'a thing that rises off another floats up': (beat, context) => {
    const { doer, start } = context;
    if (!isDone(beat, 'rise') || !isThing(doer) || !beat.from || beat.where !== 'off') return false;
    if (isNew(doer.id, context)) start.push({ who: doer.id!, is: 'on', what: beat.from });
    return { does: 'fly', from: undefined, where: 'up', family: undefined };
  },

  'a thing that tumbles along rolls': (beat, { doer }) =>
    isDone(beat, 'tumble') && isThing(doer) && isBare(beat) && beat.where === 'across' && { does: 'roll' },
};

export default PATHS;
