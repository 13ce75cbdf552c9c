import { FlicksError } from '../../screenplay/error.ts';
import { HOST_GRACE_MS, MAX_PLAYERS, ROOM_LIFE_MS } from './limits.ts';
import { endMatch } from './match.ts';
import type { HostRequest, JoinRequest } from './protocol.ts';
import { type Player, revise, type Room } from './room.ts';
import { smallerTeam } from './teams.ts';
import { distinctName, tidyName } from './text.ts';

export function openRoom(code: string, request: HostRequest, now: number): Room {
  const empty: Room = {
    version: 1,
    code,
    revision: 0,
    expiresAt: now + ROOM_LIFE_MS,
    players: [],
    joined: 0,
    host: 1,
    settings: { cinema: 'mixed', era: 'all', difficulty: 'normal', mode: request.mode, pictures: true },
    teamNames: { purple: 'Team Purple', gold: 'Team Gold' },
    matches: 0,
    match: null,
    endedBy: null,
    seen: [],
    previousFilms: [],
    tallies: [],
  };
  return join(empty, request, now);
}

export const seatOf = (room: Room, credential: string): Player | undefined =>
  room.players.find((player) => player.credential === credential);

/** Seats a player. Asking again with the same credential finds the same seat, so a retry is safe. */
export function join(room: Room, { credential, name }: JoinRequest, now: number): Room {
  if (seatOf(room, credential)) return room;
  if (room.match) {
    throw new FlicksError('in-progress', 'That room is in a match. Join when its host is back in the lobby.');
  }
  if (room.players.length >= MAX_PLAYERS)
    throw new FlicksError('full', 'That room is full: it has eight players.');
  const taken = room.players.map((player) => player.name);
  return revise(room, (draft) => {
    draft.players.push({
      id: ++draft.joined,
      credential,
      name: distinctName(tidyName(name), taken),
      team: smallerTeam(draft.players),
      awaySince: now,
      handled: [],
    });
  });
}

export function leave(room: Room, leaver: Player): void {
  room.players = room.players.filter(({ id }) => id !== leaver.id);
  if (room.host === leaver.id && room.players[0]) room.host = room.players[0].id;
  if (!room.match) return;
  endMatch(room);
  room.endedBy = leaver.name;
}

/** Records that exactly these players are connected, and that any others went at `since`. */
export function markPresent(room: Room, present: ReadonlySet<number>, since: number): Room {
  if (room.players.every(({ id, awaySince }) => present.has(id) === (awaySince === null))) return room;
  return revise(room, ({ players }) => {
    for (const player of players)
      player.awaySince = present.has(player.id) ? null : (player.awaySince ?? since);
  });
}

/** When an absent host hands over, and to whom: the earliest player who is there to take it. */
export function handover({ players, host }: Room): { at: number; to: number } | undefined {
  const since = players.find(({ id }) => id === host)?.awaySince ?? null;
  const heir = players.find(({ awaySince }) => awaySince === null);
  return since !== null && heir ? { at: since + HOST_GRACE_MS, to: heir.id } : undefined;
}
