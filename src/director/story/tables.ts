import { affords } from '../../library/affordances.ts';
import { loadEffect } from '../../library/load.ts';
import { boundsOf } from '../../library/measure.ts';
import type { Thing } from '../../library/model.ts';
import { listOf } from '../../library/vocabulary/lists.ts';
import { WORKTOP } from '../../library/worktop.ts';
import { clamp, span, X, Y } from '../block/group.ts';
import { isA, type Actor } from '../cast/scene.ts';
import { Body } from './body.ts';
import type { Party } from './layout.ts';
import type { Story } from './story.ts';

/** The longest thing that belongs on a table, in life. */
const TABLEWARE_METRES = 0.62;
export const ROOMS_WITH_TABLES = listOf(
  'kitchen room bedroom bathroom office classroom library laboratory restaurant bakery shop hospital factory',
);
export const MOST_ON_A_WORKTOP = 4;

/** The height of a table that is worked at, and the width that it is stretched toward, in stage units. */
const TABLE = { height: WORKTOP.height, width: 4.2, mostStretch: 1.9 };

export const isTable = (thing: Thing): boolean => affords(thing, 'worktop');

/** Stands the cast's own table where the room's would be. */
export function bringForward(story: Story, table: Body): Body {
  const box = boundsOf(table.thing);
  table.size = TABLE.height / (table.thing.sockets!.top!.at[Y] - box.min[Y]);
  const stretch = clamp(TABLE.width / (span(box, X) * table.size), 1, TABLE.mostStretch);
  table.place = { position: WORKTOP.at, yaw: 0, scale: table.size, squash: [stretch, 1, 1.2] };
  return (story.worktop = table);
}

/** Whether a party would look lost on the floor of a room. */
export const isTableware = ({ bodies: [body, ...others] }: Party): boolean =>
  body !== undefined &&
  others.length < 3 &&
  body.actor.size !== 'giant' &&
  (body.actor.size !== 'big' || body.thing.metres < TABLEWARE_METRES / 2) &&
  (isA(body.actor, 'food', 'object', 'furniture') || body.isFood) &&
  body.thing.metres <= TABLEWARE_METRES &&
  !affords(body.thing, 'bounces') &&
  !affords(body.thing, 'buoyant') &&
  !affords(body.thing, 'rooted');

/** The room's own worktop, as a body that others can stand things on and go round. It is scenery, and has no figure. */
export async function worktopFor(story: Story): Promise<Body> {
  const { name, model } = await loadEffect('worktop');
  const top = { at: [0, WORKTOP.height, 0], width: WORKTOP.width } as const;
  const thing: Actor['thing'] = {
    ...model,
    category: 'furniture',
    plan: 'prop',
    metres: 2,
    sockets: { top },
    affords: ['rooted'],
  };
  const actor: Actor = { name, thing, words: name, noun: name, match: 'exact', count: 1, counted: false };
  const worktop = new Body(
    -1,
    actor,
    { role: -1, action: 'hold', position: WORKTOP.at, yaw: 0, scale: 1, phase: 0 },
    1,
  );
  worktop.place = { position: WORKTOP.at, yaw: 0, scale: 1 };
  story.worktop = worktop;
  return worktop;
}
