import { Vector3 } from 'three';
import { boundsOf, boundsOfParts } from '../../library/measure.ts';
import type { Bone, Bounds, Channel, Motion, Part, Thing, Track } from '../../library/model.ts';
import { around, ball, group } from '../../library/modelling/index.ts';
import { Random } from '../../screenplay/random.ts';

const centerOf = ({ min, max }: Bounds): Vector3 => new Vector3(...min).lerp(new Vector3(...max), 0.5);

const isBurst = (track: Track): boolean => track.channel === 'burst';

export const bursts = (motion: Motion | undefined): boolean => motion?.tracks.some(isBurst) ?? false;

function fireballIn(bounds: Bounds): Part[] {
  const radius = new Vector3(...bounds.max).distanceTo(centerOf(bounds)) * 0.2;
  return group(
    { at: centerOf(bounds).toArray(), bone: 'fireball', glow: 1.6 },
    ball(['#ffb02e', '#fff3a8'], [0, radius * 0.3, 0], radius, { halo: radius * 3.5 }),
    around(7, (index) =>
      ball(['#ff4d1f', '#ffc23d'], [0, radius * ((index % 3) * 0.5 - 0.3), radius * 0.85], radius * 0.55),
    ),
  );
}

/** Gives each part a bone of its own, and turns `burst` tracks into ordinary ones that fling those bones. */
export function shatter(thing: Thing): Thing {
  const random = new Random(thing.parts.length, 'shatter');
  const bounds = boundsOf(thing);
  const middle = centerOf(bounds);
  const shards = thing.parts.map((part, index) => {
    const center = centerOf(boundsOfParts([part]));
    const jolt = new Vector3(random.between(-1, 1), random.next(), random.between(-1, 1));
    const { x, y, z } = center
      .clone()
      .sub(middle)
      .normalize()
      .addScaledVector(jolt, 0.6)
      .setLength(random.between(0.5, 1));
    const bone: Bone = { pivot: center.toArray(), parent: part.bone };
    const flight = {
      x,
      y: Math.abs(y),
      z,
      roll: random.between(-200, 200),
      pitch: random.between(-200, 200),
    };
    return { name: `shard${index}`, part, bone, flight };
  });
  const ignite = (track: Track): Track => {
    const swells = track.keys.map((key, index) =>
      key - track.keys.at(index - 1)! > 0.1 ? 1.4 + key * 2.4 : 0,
    );
    return { ...track, bone: 'fireball', channel: 'scale', keys: swells };
  };
  const fling = (track: Track): Track[] =>
    shards.flatMap(({ name, flight }) =>
      Object.entries(flight).map(([channel, reach]) => ({
        ...track,
        bone: name,
        channel: channel as Channel,
        keys: track.keys.map((key) => key * reach),
      })),
    );
  const motions = Object.entries(thing.motions ?? {}).map(([action, motion]) => [
    action,
    {
      ...motion,
      tracks: motion.tracks.flatMap((track) => (isBurst(track) ? [...fling(track), ignite(track)] : track)),
    },
  ]);
  return {
    ...thing,
    parts: [
      ...shards.map(({ name, part }) => ({ ...part, bone: name, name: part.name ?? part.bone ?? 'body' })),
      ...fireballIn(bounds),
    ],
    // Shrunk to nothing until a burst swells it.
    ambient: {
      seconds: thing.ambient?.seconds ?? 1,
      tracks: [...(thing.ambient?.tracks ?? []), { bone: 'fireball', channel: 'scale', keys: [-1] }],
    },
    bones: {
      ...thing.bones,
      fireball: { pivot: middle.toArray() },
      ...Object.fromEntries(shards.map(({ name, bone }) => [name, bone])),
    },
    motions: Object.fromEntries(motions) as Thing['motions'],
  };
}
