import { affords } from '../../../../library/affordances.ts';
import { doersOf, idsIn } from '../../../../script/script.ts';
import { isA, isLiving } from '../../../cast/scene.ts';
import { isOneOf } from '../../../one-of.ts';
import { isTable } from '../../tables.ts';
import { actorCalled, isBare, isNew, type Context, type Rule } from '../rule.ts';
import { gaitIn, lastOwn } from './course.ts';

/** Anything longer has no room to go about on a table. */
const SMALL_METRES = 0.5;

/** The table that a member starts on. */
function tableUnder(id: string | undefined, context: Context): string | undefined {
  const table = actorCalled(context.start.find(({ who, is }) => who === id && is === 'on')?.what, context);
  return table && isA(table, 'furniture') ? table.id : undefined;
}

/** Whether nothing has taken a doer off the table that it started on. */
const isStillUp = (context: Context): boolean =>
  tableUnder(context.doer?.id, context) !== undefined &&
  !context.earlier.some(
    (beat) => beat.where === 'off' || isOneOf(gaitIn(beat), ['fall', 'jump', 'land', 'fly']),
  );

/** Small things that go about on a table. */
export const TABLETOPS: Record<string, Rule> = {
  'a small thing that falls, or is on the move by a table, is up on it': (beat, context) => {
    const { actors, start, earlier, later } = context;
    const table = actors.find(({ thing }) => isTable(thing));
    const story = [beat, ...later];
    if (!table || earlier.length > 0 || actors.some(isLiving)) return false;
    for (const { id, thing } of actors) {
      const isPlaced = start.some(
        ({ who, is, what }) => who === id && !(is === 'beside' && what === table.id),
      );
      const first = story.find((each) => idsIn(each).includes(id!));
      const arrives =
        first?.who === id &&
        (first!.from !== undefined || isOneOf(gaitIn(first), ['fly', 'jump', 'land', 'climb', 'fall']));
      if (
        thing.metres > SMALL_METRES ||
        isPlaced ||
        arrives ||
        story.some(({ what, to }) => what === id && to === table.id)
      )
        continue;
      const given = start.findIndex(({ who }) => who === id);
      start.splice(given < 0 ? start.length : given, 1, { who: id!, is: 'on', what: table.id });
    }
    return false;
  },

  'what crosses a table starts at its near end': (beat, context) => {
    const { doer, to, start } = context;
    const table =
      beat.where === 'off' ? actorCalled(beat.from, context) : beat.where === 'across' ? to : undefined;
    const crosses =
      isOneOf(gaitIn(beat), ['roll', 'glide', 'walk', 'any']) &&
      table &&
      isA(table, 'furniture') &&
      table.thing.sockets?.top;
    if (!crosses || !doer || doer.count > 1 || doer.thing.metres > SMALL_METRES || lastOwn(context))
      return false;
    if (isNew(doer.id, context)) start.push({ who: doer.id!, is: 'on', what: table.id });
    start.push({ who: doer.id!, is: 'at one end' });
    return { family: 'courses' };
  },

  'what it makes for or hits is at the far end': (beat, context) => {
    const { verb, doer, what, to, start } = context;
    const other = what ?? to;
    const meets =
      verb.kind === 'strike' || (gaitIn(beat) !== undefined && isOneOf(beat.where, [undefined, 'to']));
    if (
      !doer ||
      isLiving(doer) ||
      !other ||
      other.thing.metres > SMALL_METRES ||
      !meets ||
      !isStillUp(context)
    )
      return false;
    const table = tableUnder(doer.id, context);
    if (isNew(other.id, context)) start.push({ who: other.id!, is: 'on', what: table });
    if (tableUnder(other.id, context) !== table) return false;
    start.push({ who: doer.id!, is: 'at one end' }, { who: other.id!, is: 'at the other end' });
    return { family: 'courses' };
  },

  'and balls that then part stay on it': (beat, context) =>
    doersOf(beat).length > 1 &&
    beat.where === 'away' &&
    isBare(beat) &&
    isStillUp(context) &&
    affords(context.doer!.thing, 'rolls') && { family: 'courses' },
};
