import { clueEndsAt, openRound, runClock } from './match.ts';
import { revise, type Room } from './room.ts';
import { handover } from './seats.ts';

/** The next time at which the room changes with nobody doing anything. */
export function nextDue(room: Room): number {
  const round = openRound(room);
  return Math.min(room.expiresAt, round ? clueEndsAt(room, round) : Infinity, handover(room)?.at ?? Infinity);
}

/** The room as it stands at `now`: the same object if nothing fell due, and null once it is over. */
export function settle(room: Room, now: number): Room | null {
  if (now >= room.expiresAt || room.players.length === 0) return null;
  if (now < nextDue(room)) return room;
  return revise(room, (draft) => {
    const round = openRound(draft);
    if (round && now >= clueEndsAt(draft, round)) runClock(draft, round, now);
    const heir = handover(draft);
    if (heir && now >= heir.at) draft.host = heir.to;
  });
}
