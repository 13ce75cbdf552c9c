import { affords } from '../../../../library/affordances.ts';
import { ANTICS } from '../../../../library/verbs/antics.ts';
import { isA, isLiving } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { actorCalled, isBare, isNew, whereOf, type Rule } from '../rule.ts';
import { gaitIn, isAnimal, lastOwn, nextOwn } from './course.ts';

/** What a beat means when an animal does it. */
export const ANIMALS: Record<string, Rule> = {
  'what an animal grooms itself on, it rubs against': (beat, { doer, start }) => {
    const post = beat.to ?? start.find(({ who, is }) => who === doer?.id && is === 'beside')?.what;
    return (
      isAnimal(doer) &&
      beat.does === 'groom' &&
      !beat.what &&
      post !== undefined && { does: 'rub', to: post, part: undefined }
    );
  },

  'it sniffs, pecks and shakes itself with its whole body': (beat, { doer, what }) => {
    const antic = ANTICS[beat.does];
    const isMeal =
      what && (beat.does === 'peck' ? isA(what, 'food') : beat.does === 'lick' && isLiving(what));
    if (isOneOf(beat.does, ['nibble', 'graze', 'bend']) || (beat.does === 'lick' && isBare(beat)))
      return false;
    const fits = isBare(beat) ? !beat.where && beat.does !== 'peck' : antic?.reach !== undefined && !isMeal;
    return isAnimal(doer) && antic && fits && { family: 'antics' };
  },

  'leaves are eaten off the tree': (beat, context) => {
    const { verb, doer, what, actors, start } = context;
    const tree = actors.find(
      (actor) => isA(actor, 'plant') && affords(actor.thing, 'rooted') && actor !== what,
    );
    if (
      !isAnimal(doer) ||
      verb.kind !== 'consume' ||
      what?.name !== 'leaf' ||
      !tree ||
      !isNew(what.id, context)
    )
      return false;
    start.push({ who: what.id!, is: 'unseen' });
    return { does: 'nibble', what: tree.id, from: undefined, family: 'antics' };
  },

  'and grass off the ground': (beat, { doer, need }) =>
    isAnimal(doer) && beat.does === 'graze' && isBare(beat) && { what: need('grass tuft'), family: 'antics' },

  'one with no hands touches a thing with a paw': (beat, { verb, doer, what, to }) => {
    const thing = what ?? to;
    const paws = verb.kind === 'touch' && verb.by === 'pat' && doer?.thing.plan === 'quadruped';
    return paws && isAnimal(doer) && thing && !isLiving(thing) && { does: 'paw', family: 'antics' };
  },

  'a nest is in the tree': (_, context) => {
    const { actors, start, earlier, later } = context;
    const [nest, tree] = ['nest', 'tree'].map((thing) => actors.find(({ name }) => name === thing));
    const isBuilt = later.some(({ does, what }) => does === 'build' && what === nest?.id);
    if (earlier.length === 0 && nest && tree && !isBuilt && isNew(nest.id, context))
      start.push({ who: nest.id!, is: 'on', what: tree.id });
    return false;
  },

  'chicks are in the nest': (_, context) => {
    const { actors, start, earlier } = context;
    const [nest, chicks] = ['nest', 'chick'].map((thing) => actors.find(({ name }) => name === thing));
    // One that has still to hatch is in its egg.
    const young = actors.find(({ name }) => name === 'egg') ?? chicks;
    if (earlier.length === 0 && nest && young && young !== context.doer && isNew(young.id, context))
      start.push(
        { who: young.id!, is: 'in', what: nest.id },
        { who: nest.id!, is: 'in state', state: 'empty' },
      );
    return false;
  },

  'what it puts in its mouth or its cheeks is gone': (beat, { verb, doer, what }) =>
    isAnimal(doer) &&
    verb.kind === 'put' &&
    !beat.to &&
    isOneOf(beat.part, ['mouth', 'face']) &&
    what &&
    isA(what, 'food', 'plant') && { does: 'eat', part: undefined, where: undefined },

  'one on four legs lies down to kneel or to rest': (beat, { doer }) =>
    isAnimal(doer) &&
    doer.thing.plan === 'quadruped' &&
    isOneOf(beat.does, ['kneel', 'rest', 'relax']) && { does: 'lie' },
  'and one that is on its feet rears to stand up': (beat, context) =>
    isAnimal(context.doer) &&
    context.doer.thing.plan === 'quadruped' &&
    beat.does === 'stand up' &&
    !beat.from &&
    (lastOwn(context)
      ? gaitIn(lastOwn(context)) !== undefined &&
        gaitIn(lastOwn(context)) !== 'fall' &&
        gaitIn(lastOwn(context)) !== 'roll'
      : beat.to !== undefined) && { does: 'rear', where: undefined },

  'it taps the ground with a hoof': (beat, { doer }) =>
    isAnimal(doer) && beat.does === 'tap' && isBare(beat) && { does: 'stamp its foot' },

  'a bird that settles with no flight behind it sits down': (beat, context) =>
    isAnimal(context.doer) &&
    beat.does === 'settle' &&
    isBare(beat) &&
    lastOwn(context) !== undefined &&
    gaitIn(lastOwn(context)) !== 'fly' && { does: 'sit', where: undefined },

  'a bird glides by air': (beat, { doer, setting, to }) =>
    isAnimal(doer) &&
    doer.thing.plan === 'bird' &&
    !affords(doer.thing, 'earthbound') &&
    (gaitIn(beat) === 'glide' || (beat.does === 'dive' && to && isLiving(to))) &&
    (setting !== 'water' || to !== undefined) && {
      does: 'swoop',
      where: to && isLiving(to) ? 'to' : beat.where,
    },

  'and is up there before it swoops, or lets fall what it then flies down to': (beat, context) => {
    const { doer, start, earlier, need } = context;
    if (
      doer?.thing.plan !== 'bird' ||
      beat.from ||
      start.some(({ who }) => who === doer.id) ||
      earlier.some(gaitIn)
    )
      return false;
    const drops = beat.does === 'drop' && gaitIn(nextOwn(context)) === 'fly';
    if (drops || (beat.does === 'swoop' && earlier.length === 0)) start.push({ who: doer.id!, is: 'aloft' });
    else if (beat.does === 'swoop') start.push({ who: doer.id!, is: 'on', what: need('branch') });
    return false;
  },

  'one that returns to its hive goes in': (beat, { doer, to }) =>
    isAnimal(doer) &&
    beat.does === 'return' &&
    !beat.where &&
    to?.name === 'beehive' && { does: 'fly', where: 'into' },

  'one that returns to a tree flies there': (beat, { doer, to }) =>
    doer?.thing.plan === 'bird' &&
    !affords(doer.thing, 'earthbound') &&
    beat.does === 'return' &&
    to && { does: 'fly', where: 'to' },

  'a bee that buzzes round a flower flies round it': (beat, { doer, start }) => {
    const given = start.findIndex(({ who, is }) => who === doer?.id && is === 'around');
    return (
      isAnimal(doer) &&
      beat.does === 'buzz' && {
        does: 'fly',
        where: 'round',
        to: beat.to ?? (given < 0 ? undefined : start.splice(given, 1)[0]!.what),
      }
    );
  },

  'to hop is to get somewhere': (beat, { doer }) =>
    doer &&
    isOneOf(beat.does, ['hop', 'bound', 'skip']) &&
    isBare(beat) &&
    !beat.where &&
    !beat.from && { where: 'across' },

  'a carrot that is pulled up is picked up': (beat, { doer, what }) =>
    isAnimal(doer) &&
    beat.does === 'pull' &&
    what &&
    what.thing.metres < 0.5 &&
    isOneOf(beat.where, ['up', 'out of']) && { does: 'pick up', where: undefined },

  'what comes out of an egg hatches': (beat, context) =>
    whereOf(beat) === 'out of' && actorCalled(beat.from, context)?.name === 'egg' && { family: 'courses' },

  'a beast rears against what it stands by, and calls at the mirror that it has come to': (beat, context) => {
    const { verb, doer, start } = context;
    const mirror = actorCalled(lastOwn(context)?.to, context);
    if (!isAnimal(doer) || !isBare(beat)) return false;
    if (beat.does === 'rear')
      return { to: start.find(({ who, is }) => who === doer.id && is === 'beside')?.what };
    return verb.kind === 'act' && mirror && affords(mirror.thing, 'reflects') && { to: mirror.id };
  },

  'a blanket is snuggled under': (beat, { doer, to }) =>
    isAnimal(doer) &&
    gaitIn(beat) !== undefined &&
    isOneOf(whereOf(beat), ['under', 'into']) &&
    to &&
    affords(to.thing, 'covers') && { where: 'beside', family: 'courses' },

  'one with no hands drinks from a glass where it stands': (beat, context) => {
    const { verb, doer, what, start } = context;
    if (
      verb.kind === 'consume' &&
      verb.by === 'drink' &&
      doer?.thing.plan === 'quadruped' &&
      what &&
      isNew(what.id, context)
    )
      start.push({ who: what.id!, is: 'right' });
    return false;
  },

  'what crawls over a rock keeps its feet on it': (beat, { doer, to }) =>
    isAnimal(doer) &&
    isOneOf(gaitIn(beat), ['walk', 'climb']) &&
    beat.where === 'over' &&
    to &&
    !to.thing.way &&
    !isLiving(to) &&
    !affords(to.thing, 'liquid') && { family: 'courses' },
};
