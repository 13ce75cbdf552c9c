import { affords } from '../../../../library/affordances.ts';
import { isA, type Actor } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { actorCalled, isBare, isNew, isThing, type Rule } from '../rule.ts';
import {
  by,
  hasHands,
  isAgent,
  isCalled,
  isDone,
  isHollow,
  isLoose,
  keepToHand,
  subjectOf,
  vesselOf,
} from './traits.ts';

const SHEETS = 'cloth blanket towel paper wrapping_paper newspaper tissue';
const CORDS = 'ribbon rope yarn thread rubber_band sticky_tape bandage_roll';
/** What things are made from, and so is there before the making. */
const MATERIALS = `${SHEETS} ${CORDS} clay dough log plank hay shirt_button`;

const hasHinge = ({ thing }: Actor): boolean => Boolean(thing.motions?.open ?? thing.motions?.shut);

const holdsLiquid = ({ thing }: Actor): boolean => Boolean(thing.motions?.full ?? thing.motions?.empty);

const takesALid = (actor: Actor): boolean =>
  isLoose(actor) && (isHollow(actor) || isCalled(actor, 'plate tray') || affords(actor.thing, 'drinkable'));

/** Each verb of change, and the picture that shows it on any thing. */
export const RESULTS: Record<string, Rule> = {
  'a garment that is tied or wrapped is put on, but laces are tied at the feet': (beat, { doer, what }) =>
    isDone(beat, 'tie fasten wrap') &&
    doer &&
    what?.thing.wornOn &&
    !beat.to &&
    !beat.with &&
    (what.thing.wornOn === 'feet' ? { does: 'rub', what: undefined, part: 'foot' } : { does: 'put on' }),

  'what is wrapped or tied stays so': (beat, context) => {
    const { what, to } = context;
    if (!isDone(beat, 'wrap tie') || !what || beat.part) return false;
    // "Wraps paper round the box" names the material first.
    const isMaterial = isThing(to) && isCalled(what, `${SHEETS} ${CORDS}`);
    const [target, material] = isMaterial
      ? [to, what]
      : [what, actorCalled(beat.with, context) ?? (isCalled(to, SHEETS) ? to : undefined)];
    if (!isThing(target) && !(material ?? to)) return false;
    if (target.thing.wornOn && isAgent(to)) return false;
    const isTied = beat.does === 'tie' || isCalled(material, CORDS);
    const post = isTied && !isMaterial && to !== material ? beat.to : undefined;
    return by(isTied ? 'tie' : 'wrap', {
      what: target.id,
      to: post,
      with: keepToHand(material?.id, context),
    });
  },

  'a cloth that is spread over a thing drapes it, and a jar caps it': (beat, context) => {
    const { doer, what, to } = context;
    const isOver = beat.where === 'over' || isDone(beat, 'cover spread');
    const [cover, target] = beat.with ? [actorCalled(beat.with, context), what] : [what, to];
    if (
      !isOver ||
      !isDone(beat, 'cover spread put place lay throw toss pull lower') ||
      !isThing(cover) ||
      !target
    )
      return false;
    const roles = { does: 'apply', what: target.id, with: cover.id, to: undefined, where: undefined };
    if (isLoose(cover) && isHollow(cover) && isLoose(target)) return by('cap', roles);
    const isCloth = affords(cover.thing, 'covers') || isCalled(cover, 'towel');
    const isTuckedIn = target.thing.plan === 'biped' || target === doer || isCalled(target, 'bed crib');
    if (isCloth && !isTuckedIn) return by('drape', roles);
    if (!isA(cover, 'food') && !cover.thing.sockets?.spout)
      return isCalled(cover, SHEETS) && !beat.with && { does: 'put', where: 'onto' };
    return isThing(target) && by('smear', { ...roles, does: 'spread' });
  },

  'what is iced or buttered has it on top': (beat, { what }) =>
    isDone(beat, 'spread frost') &&
    !beat.work &&
    !beat.to &&
    !beat.becomes &&
    isThing(what) &&
    isA(what, 'food') &&
    by('smear'),

  'and so has what is poured or sprinkled on': (beat, { verb, doer, what, to }) => {
    const target = to ?? (beat.with ? what : undefined);
    if (beat.family || !isAgent(doer) || !isThing(target) || !what || affords(target.thing, 'liquid'))
      return false;
    const isDry = isDone(beat, 'sprinkle season grate') || (isDone(beat, 'dust') && beat.with !== undefined);
    const isWet =
      verb.kind === 'emit' &&
      isDone(beat, 'pour drizzle drip') &&
      !isHollow(target) &&
      !holdsLiquid(target) &&
      !isA(target, 'plant') &&
      !target.thing.bones?.flame;
    return (isDry || isWet) && by('top');
  },

  'food that is dipped comes out coated': (beat, { doer, what, to, later }) =>
    isDone(beat, 'dip') &&
    isAgent(doer) &&
    isLoose(what) &&
    isThing(to) &&
    (isA(to, 'food') || isCalled(to, 'paint_can ink')) &&
    !(later[0] && isDone(later[0], 'take_out lift lift_up pull_out remove')) &&
    by('dunk'),

  'a stamp leaves its mark': (beat, context) => {
    const { doer, what, to, need } = context;
    if (isCalled(what, 'rubber_stamp') && isDone(beat, 'press push stamp') && isThing(to))
      return by('stamp', { does: 'apply', what: to.id, with: what!.id, to: undefined, where: undefined });
    const isPaper =
      isLoose(what) &&
      (beat.with !== undefined || what.thing.flat || isCalled(what, 'book envelope notebook box'));
    return (
      isDone(beat, 'stamp') &&
      isAgent(doer) &&
      isPaper &&
      by('stamp', { does: 'apply', with: beat.with ?? keepToHand(need('rubber stamp'), context) })
    );
  },

  'what is thin is stuck on the face of a thing': (beat, { doer, what, to }) =>
    isDone(beat, 'attach stick glue paste pin tape') &&
    hasHands(doer) &&
    isLoose(what, 0.4) &&
    what.thing.flat &&
    isLoose(to) &&
    by('stick'),

  'words come as they are written, and go as they are wiped': (beat, { what }) =>
    isDone(beat, 'write scribble sign carve engrave wipe') &&
    isThing(what) &&
    !beat.text &&
    !beat.part &&
    !beat.becomes &&
    by('letter'),

  'what has no hinge opens in some other way': (beat, context) => {
    const { verb, doer, what } = context;
    const subject = subjectOf(context);
    if (!isThing(subject) || beat.family) return false;
    if (isDone(beat, 'untie')) return !subject.thing.wornOn && by('untie');
    if (isDone(beat, 'pull') && beat.where === 'down' && !beat.from && !subject.thing.wornOn)
      return hasHinge(subject) && affords(subject.thing, 'rooted')
        ? { does: 'close', where: undefined }
        : (subject.thing.flat ?? isCalled(subject, 'map')) && by('unroll', { does: 'apply' });
    if (verb.kind !== 'switch' || hasHinge(subject) || !isOneOf(beat.with, [undefined, subject.id]))
      return false;
    if (verb.state === 'shut') return takesALid(subject) && by('putLid', { with: undefined });
    if (verb.state !== 'open' || subject.thing.metres > 3.1) return false;
    if (isDone(beat, 'unwrap unbox')) return by('unwrap');
    if (isDone(beat, 'unroll unfold')) return by('unroll');
    if (takesALid(subject) && !isA(subject, 'food')) return by('liftLid');
    return (
      isDone(beat, 'open open_up unzip') &&
      (isA(subject, 'food') || !(what && doer)) &&
      !subject.thing.wornOn &&
      !isA(subject, 'furniture', 'vehicle', 'plant') &&
      by('crack')
    );
  },

  'what dissolves or fizzes is gone': (beat, context) => {
    const subject = subjectOf(context);
    const drink = vesselOf(subject?.id, context);
    const isInADrink = drink && (isCalled(drink, 'cup drinking_glass flask') || isA(drink, 'food'));
    return (
      isLoose(subject) &&
      (isDone(beat, 'dissolve') ||
        (isInADrink && isDone(beat, 'boil sizzle melt') && !isA(subject, 'animal'))) &&
      !beat.becomes &&
      by('dissolve', { does: 'dissolve' })
    );
  },

  'food that is mashed or blended is a pulp': (beat, context) => {
    const { doer, what, actors, earlier, start } = context;
    if (!isDone(beat, 'mash blend') || !isLoose(what) || !isA(what, 'food')) return false;
    const blender = isDone(beat, 'blend') && actors.find(({ name }) => name === 'blender');
    const load = blender && earlier.findLast(({ to }) => to === blender.id)?.what;
    if (load && isNew(what.id, context)) start.push({ who: what.id!, is: 'unseen' });
    else if (blender && isNew(what.id, context)) start.push({ who: what.id!, is: 'in', what: blender.id });
    const isOwn = isThing(doer) && { who: undefined };
    return by('pulp', {
      does: 'apply',
      what: (load && isNew(what.id, { ...context, start: [] }) && load) || what.id,
      ...isOwn,
    });
  },

  'what is peeled is pale': (beat, context) =>
    isDone(beat, 'peel') &&
    !beat.from &&
    isLoose(subjectOf(context)) &&
    isA(subjectOf(context)!, 'food') &&
    by('peel'),

  'what is stood up was lying down': (beat, { doer, what }) =>
    isDone(beat, 'stand stand_up stand_on_end') &&
    isAgent(doer) &&
    isLoose(what, 3) &&
    by('upend', { does: 'stand on end' }),

  'what is knitted, woven or spun is not there until it is': (beat, context) => {
    const { doer, what } = context;
    const makes =
      isDone(beat, 'knit weave') || (isDone(beat, 'spin') && isCalled(doer, 'spider caterpillar'));
    return (
      makes &&
      isAgent(doer) &&
      what &&
      !isCalled(what, MATERIALS) &&
      isNew(what.id, context) &&
      !beat.becomes && { does: 'make' }
    );
  },

  'seeds are blown from a flower, and leaves shed': (beat, context) => {
    const { doer, what, to } = context;
    const plant = what ?? to;
    const isBlown =
      isDone(beat, 'blow blow_away') &&
      isAgent(doer) &&
      isLoose(plant) &&
      isA(plant, 'plant') &&
      plant.thing.motions?.empty;
    if (isBlown) return by('shed', { does: 'blow', what: plant.id, to: undefined, where: undefined });
    const isBared = isDone(beat, 'shake_off') && isBare(beat) && isThing(doer) && isA(doer, 'plant');
    return (isDone(beat, 'shed shed_leaves') || isBared) && by('shed');
  },

  'a seat that breaks drops its sitter': (beat, context) => {
    const { verb, earlier, start } = context;
    const seat = subjectOf(context);
    const isSatOn =
      earlier.some(
        ({ to, does }) =>
          to === seat?.id && isOneOf(does, ['sit', 'sit down', 'lie', 'lie down', 'jump', 'stand']),
      ) || start.some(({ what }) => what === seat?.id);
    return (
      verb.kind === 'strike' &&
      isOneOf(verb.leaves, ['break', 'split']) &&
      !(beat.who && beat.what) &&
      seat &&
      isA(seat, 'furniture') &&
      isSatOn &&
      by('giveWay')
    );
  },
};
