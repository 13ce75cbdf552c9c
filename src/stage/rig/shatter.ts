import { Vector3 } from 'three';
import { boundsOf, boundsOfParts } from '../../library/measure.ts';
import type { Bone, Bounds, Channel, Motion, Thing, Track } from '../../library/model.ts';
import { Random } from '../../screenplay/random.ts';

const centerOf = ({ min, max }: Bounds): Vector3 => new Vector3(...min).lerp(new Vector3(...max), 0.5);

const isBurst = (track: Track): boolean => track.channel === 'burst';

export const bursts = (motion: Motion | undefined): boolean => motion?.tracks.some(isBurst) ?? false;

/** Gives each part a bone of its own, and turns `burst` tracks into ordinary ones that fling those bones. */
export function shatter(thing: Thing): Thing {
  const random = new Random(thing.parts.length, 'shatter');
  const middle = centerOf(boundsOf(thing));
  const shards = thing.parts.map((part, index) => {
    const center = centerOf(boundsOfParts([part]));
    const jolt = new Vector3(random.between(-1, 1), random.next(), random.between(-1, 1));
    const { x, y, z } = center.clone().sub(middle).normalize().addScaledVector(jolt, 0.6).setLength(random.between(0.5, 1));
    const bone: Bone = { pivot: center.toArray(), parent: part.bone };
    const flight = { x, y: Math.abs(y), z, roll: random.between(-200, 200), pitch: random.between(-200, 200) };
    return { name: `shard${index}`, part, bone, flight };
  });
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
    { ...motion, tracks: motion.tracks.flatMap((track) => (isBurst(track) ? fling(track) : track)) },
  ]);
  return {
    ...thing,
    parts: shards.map(({ name, part }) => ({ ...part, bone: name, name: part.name ?? part.bone ?? 'body' })),
    bones: { ...thing.bones, ...Object.fromEntries(shards.map(({ name, bone }) => [name, bone])) },
    motions: Object.fromEntries(motions) as Thing['motions'],
  };
}
