import { affords } from '../../../../library/affordances.ts';
import { idsIn, type Beat } from '../../../../script/script.ts';
import { isA, isLiving, type Actor } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { actorCalled, isBare, isNew, isThing, whereOf, type Rule } from '../rule.ts';
import { gaitIn, lastOwn, nextOwn } from './course.ts';

/** Anything longer has a door to come out by. */
const BOX_METRES = 0.7;

const runs = ({ thing }: Actor): boolean => Boolean(thing.motions?.on ?? thing.motions?.off);

const breaksOn = ({ does, what, to, where }: Beat): boolean =>
  isOneOf(does, ['shatter', 'break', 'pop', 'burst']) && !what && to !== undefined && where === 'onto';

/** What a beat means when a lifeless thing does it by itself. */
export const LIFELESS: Record<string, Rule> = {
  'a thing sways or wobbles where it stands': (beat, { doer }) =>
    isThing(doer) &&
    isBare(beat) &&
    (isOneOf(beat.does, ['sway', 'wobble'])
      ? { family: 'antics' }
      : isOneOf(beat.does, ['swing', 'wave', 'rock']) && { does: 'sway', family: 'antics' }),

  'and a curtain or a tree is not blown away': (beat, { verb, doer, what }) => {
    const subject = what ?? doer;
    const isBlown =
      beat.does === 'drift' || (verb.kind === 'emit' && verb.stuff === 'air' && !(doer && what));
    const isFixed =
      isThing(subject) &&
      (affords(subject.thing, 'rooted') || isA(subject, 'furniture') || subject.name === 'flag');
    return (
      isBlown &&
      isFixed &&
      !beat.to &&
      !beat.where && { who: subject.id, what: undefined, does: 'billow', family: 'antics' }
    );
  },

  'a book that opens at a page only opens': (beat, { verb, doer }) =>
    verb.kind === 'switch' && !beat.what && !beat.where && isThing(doer) && { to: undefined },

  'a pen that was in a hand is still in it when it writes': (beat, { verb, doer, earlier }) =>
    verb.kind === 'use' &&
    beat.what !== undefined &&
    !beat.with &&
    isThing(doer) &&
    doer.thing.metres < 0.5 &&
    earlier.some(({ what }) => what === doer.id) && { who: undefined, with: doer.id },

  'what is to break on a thing is on its way there': (beat, context) => {
    const next = nextOwn(context);
    const isAimless = isThing(context.doer) && gaitIn(beat) && isBare(beat) && !beat.from;
    return isAimless && next && breaksOn(next) && { to: next.to, where: 'onto' };
  },

  'and it is not the other that breaks': (beat, { doer }) =>
    isThing(doer) && breaksOn(beat) && { to: undefined, where: undefined },

  'a cloud that a rocket goes into is overhead': (beat, context) => {
    const goal = actorCalled(nextOwn(context)?.to, context);
    if (gaitIn(beat) === 'launch' && goal?.thing.natural === 'float')
      context.start.push({ who: goal.id!, is: 'aloft' });
    return false;
  },

  'and bobs in what it has been dropped into': (beat, context) =>
    isThing(context.doer) &&
    isOneOf(beat.does, ['float', 'bob']) &&
    isBare(beat) &&
    !beat.where &&
    lastOwn(context)?.where === 'into' && { does: 'wobble', family: 'antics' },

  'a building that rises late in a story comes up out of the ground': (beat, { doer, earlier }) =>
    beat.does === 'rise' &&
    !beat.from &&
    doer &&
    isA(doer, 'building') &&
    earlier.length > 0 &&
    !earlier.flatMap(idsIn).includes(doer.id!) && { does: 'grow', where: undefined },

  'a flame flickers without going out': (beat, { doer }) =>
    beat.does === 'flicker' && doer?.thing.bones?.flame && { family: 'antics' },

  'a rake or a broom gathers things by sweeping them': (_, { verb, doer }) =>
    isThing(doer) &&
    doer.thing.flat &&
    doer.thing.sockets?.spout &&
    verb.kind === 'take' && { does: 'sweep', family: 'workings' },

  'and sweeps or mops about by itself': (beat, { verb, doer }) =>
    isThing(doer) && isBare(beat) && verb.kind === 'use' && verb.motion === 'sweep' && { family: 'workings' },

  'a tool goes to its work by itself': (beat, { verb, doer, what, to }) =>
    isThing(doer) &&
    isA(doer, 'object') &&
    (doer.thing.sockets?.grip !== undefined || verb.tool === doer.name) &&
    !runs(doer) === !doer.thing.bones?.flame &&
    (what ?? to) !== undefined &&
    (isOneOf(verb.kind, ['switch', 'use', 'touch']) ||
      (verb.kind === 'strike' && verb.leaves === 'split')) && { family: 'workings' },

  'dominoes stand in a line, which leads to whatever the last one hits': (_, { actors, earlier, start }) => {
    const row = actors.filter(({ name }) => name === 'domino');
    const line = [
      ...row,
      ...actors.filter((actor) => isThing(actor) && !row.includes(actor) && !isA(actor, 'furniture')),
    ];
    if (earlier.length === 0 && start.length === 0 && row.length > 2)
      start.push(
        { who: line[0]!.id!, is: 'left' },
        ...line.slice(1).map(({ id }, rank) => ({ who: id!, is: 'right' as const, what: line[rank]!.id })),
      );
    return false;
  },

  'and fall one upon the next': (beat, { verb, doer, what }) =>
    (doer ?? what)?.name === 'domino' &&
    (verb.kind === 'strike' || gaitIn(beat) === 'fall') && { family: 'workings' },

  'or sinks and comes up in it': (beat, context) =>
    isThing(context.doer) &&
    !context.actors.some(({ thing }) => affords(thing, 'liquid')) &&
    gaitIn(beat) !== undefined &&
    isBare(beat) &&
    !beat.from &&
    isOneOf(beat.does, ['sink', 'drift', 'rise']) &&
    isOneOf(whereOf(beat), ['up', 'down']) &&
    context.earlier.some(
      (each) => each.where === 'into' && each.to && idsIn(each).includes(context.doer!.id!),
    ) && { family: 'courses' },

  'a balloon that is let go rises': (beat, { verb, doer, what }) => {
    const thing = (what ?? doer)?.thing;
    return (
      verb.kind === 'send' &&
      verb.by === 'drop' &&
      !(doer && what) &&
      thing &&
      affords(thing, 'buoyant') && { does: 'release' }
    );
  },

  'and one that fills swells': (beat, { doer }) =>
    beat.does === 'fill' &&
    isBare(beat) &&
    isThing(doer) &&
    (affords(doer.thing, 'buoyant') || doer.thing.natural === 'float') && {
      does: 'inflate',
      with: undefined,
    },

  'a paper aeroplane glides through the air': (beat, { doer }) =>
    isOneOf(beat.does, ['glide', 'circle']) &&
    isThing(doer) &&
    affords(doer.thing, 'glides') && { does: 'fly', where: whereOf(beat) },

  'what a belt moves slides along it': (beat, { verb, doer, what, start }) => {
    if (!isThing(doer) || !affords(doer.thing, 'trodden') || !what || !isOneOf(verb.kind, ['shift', 'take']))
      return false;
    start.push({ who: what.id!, is: 'on', what: doer.id });
    return { who: what.id, does: 'slide', what: undefined, where: 'across', to: doer.id, family: 'courses' };
  },

  'and so does what is moving on one': (beat, context) => {
    const { doer, start, earlier } = context;
    const belt = actorCalled(start.find(({ who, is }) => who === doer?.id && is === 'on')?.what, context);
    if (!isThing(doer) || !belt || !affords(belt.thing, 'trodden') || !gaitIn(beat)) return false;
    const isAlong = beat.to === belt.id || (earlier.length === 0 && isBare(beat));
    return isAlong && { does: 'slide', to: belt.id, where: 'across', ongoing: undefined, family: 'courses' };
  },

  'and bends over sideways, where it can be seen to': (beat, { doer }) =>
    isThing(doer) &&
    isOneOf(beat.does, ['bend', 'bend down', 'bow']) &&
    !beat.what && { does: 'bend', family: 'antics' },

  'an instrument that plays gives out notes': (beat, { verb, doer }) =>
    verb.kind === 'use' && verb.motion === 'play' && isBare(beat) && isThing(doer) && { does: 'sing' },

  'a ball that rolls toward another does not roll it': (beat, { verb, doer, what }) =>
    verb.kind === 'send' &&
    verb.by === 'roll' &&
    isThing(doer) &&
    what &&
    !beat.to && { what: undefined, to: what.id, where: 'to' },

  'an engine that starts shakes and smokes': (beat, { verb, doer }) =>
    verb.kind === 'switch' &&
    isOneOf(beat.does, ['turn on', 'ignite']) &&
    isBare(beat) &&
    doer &&
    isA(doer, 'vehicle') && { family: 'workings' },

  'a machine works on what is in it': (beat, context) => {
    const { verb, doer, what, start } = context;
    const works =
      (verb.kind === 'use' || isOneOf(beat.does, ['chop', 'crush', 'spin', 'toast'])) &&
      isThing(doer) &&
      runs(doer);
    if (!works || isA(doer, 'vehicle') || !doer.thing.sockets?.inside || !what) return false;
    if (isNew(what.id, context)) start.push({ who: what.id!, is: 'in', what: doer.id });
    return { does: 'work', family: 'workings' };
  },

  'a pot that fills a cup pours into it': (beat, { verb, doer, what }) =>
    verb.kind === 'emit' &&
    verb.fills &&
    !beat.with &&
    doer?.thing.sockets?.spout &&
    !isA(doer, 'animal', 'person', 'creature') &&
    what && { does: 'pour', what: undefined, to: what.id, where: 'into' },

  'a thing pours by itself, and what it spills makes a puddle': (beat, context) => {
    const { verb, doer, what, to, start, setting, need } = context;
    const source = doer ?? (beat.does === 'spill' ? what : undefined);
    if (
      verb.kind !== 'emit' ||
      verb.by !== 'pour' ||
      verb.tool ||
      !source ||
      isA(source, 'animal', 'person', 'creature') ||
      (doer && what)
    )
      return false;
    if (
      to &&
      runs(source) &&
      (isA(source, 'furniture') || !source.thing.sockets?.grip) &&
      source.thing.sockets?.spout &&
      isNew(to.id, context)
    )
      start.push({ who: to.id!, is: 'below', what: source.id });
    if (to ?? (setting.endsWith('water') || affords(source.thing, 'rooted'))) return { family: 'workings' };
    const heap = need(verb.stuff === 'water' ? 'puddle' : 'sandpile');
    start.push({ who: heap, is: 'unseen' });
    return { family: 'workings', who: source.id, what: undefined, to: heap, where: undefined };
  },

  'what pops up out of something small goes straight up': (beat, context) => {
    const source = actorCalled(beat.from, context);
    const pops =
      isOneOf(beat.does, ['pop up', 'pop out', 'spring']) && whereOf(beat) === 'out of' && !beat.to;
    return (
      pops && source && source.thing.metres < BOX_METRES && isThing(context.doer) && { family: 'courses' }
    );
  },

  'a thing slides or rolls along what it is on, and so over its edge': (beat, { doer }) =>
    isThing(doer) &&
    isOneOf(gaitIn(beat), ['glide', 'roll']) &&
    isOneOf(beat.where, beat.to ? ['across'] : [undefined, 'off', 'left', 'right']) && { family: 'courses' },

  'what lands over somebody covers their face': (beat, { doer, to }) =>
    gaitIn(beat) === 'land' &&
    doer &&
    !isA(doer, 'animal') &&
    to &&
    isLiving(to) && { where: 'onto', part: beat.where === 'over' ? 'face' : beat.part },
  'what is blown at somebody flies at them': (beat, { doer, what, to }) =>
    beat.does === 'blow' &&
    doer &&
    what &&
    to && { who: what.id, does: 'crash', what: to.id, to: undefined, where: undefined },
  'a barrier that falls is lowered': (beat, { doer }) =>
    gaitIn(beat) === 'fall' &&
    doer?.thing.posedBy?.shut?.includes('lower') &&
    affords(doer.thing, 'rooted') && { does: 'close', to: undefined, where: undefined },
};
