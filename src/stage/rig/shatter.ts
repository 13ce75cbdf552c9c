import { Vector3 } from 'three';
import { boundsOf, boundsOfParts } from '../../library/measure.ts';
import type { Bone, Bounds, Channel, Motion, Part, Thing, Track } from '../../library/model.ts';
import { around, ball, group } from '../../library/modelling/index.ts';
import { Random } from '../../screenplay/random.ts';

const centerOf = ({ min, max }: Bounds): Vector3 => new Vector3(...min).lerp(new Vector3(...max), 0.5);

const diagonalOf = ({ min, max }: Bounds): number => new Vector3(...min).distanceTo(new Vector3(...max));

const isBurst = (track: Track): boolean => track.channel === 'burst';

export const bursts = (motion: Motion | undefined): boolean => motion?.tracks.some(isBurst) ?? false;

function fireballIn(bounds: Bounds): Part[] {
  const radius = diagonalOf(bounds) * 0.1;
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
  // Moves are counted in heights, and a long, low thing must fly as far as a tall one.
  const reach = (diagonalOf(bounds) * 0.75) / (bounds.max[1] - bounds.min[1]);
  const shards = thing.parts.map((part, index) => {
    const own = boundsOfParts([part]);
    const center = centerOf(own);
    const lightness = 1 - diagonalOf(own) / diagonalOf(bounds);
    const jolt = new Vector3(random.between(-1, 1), random.next(), random.between(-1, 1));
    const { x, y, z } = center
      .clone()
      .sub(middle)
      .normalize()
      .addScaledVector(jolt, 0.6)
      .setLength(random.between(0.6, 1) * reach * lightness);
    const tumble = (): number => random.between(-260, 260) * lightness;
    const bone: Bone = { pivot: center.toArray(), parent: part.bone };
    const flight = {
      x,
      y: Math.abs(y),
      z,
      roll: tumble(),
      pitch: tumble(),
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
      Object.entries(flight).map(([channel, amount]) => ({
        ...track,
        bone: name,
        channel: channel as Channel,
        keys: track.keys.map((key) => key * amount),
      })),
    );
  const motions = Object.entries(thing.motions ?? {}).map(([action, motion]) => [
    action,
    {
      ...motion,
      tracks: motion!.tracks.flatMap((track) => (isBurst(track) ? [...fling(track), ignite(track)] : track)),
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
