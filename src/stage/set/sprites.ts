import { Vector3 } from 'three';
import type { Kit } from '../../library/kit.ts';
import { boundsOf } from '../../library/measure.ts';
import type { Particles } from '../../library/world.ts';
import { Random } from '../../screenplay/random.ts';
import type { Shot } from '../../screenplay/screenplay.ts';
import { secondsOf } from '../../screenplay/timing.ts';
import { endsOf } from '../geometry/bake.ts';
import { onUnitSphere } from '../geometry/patch.ts';
import type { Geometry } from '../gpu/geometry.ts';
import { DEGREE, displayColor, mix, times } from '../maths.ts';
import type { Actor, Troupe } from '../rig/actor.ts';
import type { Atmosphere } from './atmosphere.ts';
import { createIris, particlesOf } from './puffs.ts';
import { SKY_RADIUS } from './sky.ts';
import { quadsOf, type Sprite } from './sprite.ts';

const FAR = SKY_RADIUS * 0.9;

function heavens({ sky, light, discDirection }: Atmosphere, random: Random): Sprite[] {
  const stars = times(Math.round((sky.stars ?? 0) * 300), (): Sprite => {
    const radius = mix(0.75, 2, random.next() ** 4);
    const direction = onUnitSphere(random.between(115, 245) * DEGREE, random.between(-8, 30) * DEGREE);
    const color = new Vector3(random.between(0.7, 1), 0.88, random.between(0.85, 1)).multiplyScalar(
      random.between(0.4, 1),
    );
    return {
      kind: 'distant',
      anchor: direction.multiplyScalar(FAR),
      radii: [radius, radius],
      color,
      hardness: 1.4,
      slot: random.next(),
    };
  });
  if (!sky.disc) return stars;
  const radius = FAR * Math.tan(sky.disc * DEGREE);
  const color = light.glow.clone().lerp(new Vector3(1, 1, 1), 0.4);
  const anchor = discDirection.clone().multiplyScalar(FAR);
  return [
    ...stars,
    { kind: 'distant', anchor, radii: [radius, radius], color, cover: 1, hardness: 14, slot: -1 },
  ];
}

function specks(
  { count, colors, size, velocity = [0, 0, 0], streak = 1 }: Particles,
  seconds: number,
  darkness: number,
  random: Random,
): Sprite[] {
  return times(count, () => {
    const radius = size * random.between(0.3, 0.75);
    return {
      kind: 'particle',
      anchor: new Vector3(random.between(-17, 17), random.between(0, 12), random.between(-17, 7)),
      radii: [radius, radius * streak],
      color: displayColor(random.pick(colors)).multiplyScalar(streak > 1 ? 0.55 : 1),
      cover: (1 - darkness) * (streak > 1 ? 0.5 : 0.9),
      hardness: 1.5,
      slot: random.next(),
      drift: new Vector3(...velocity).multiplyScalar(seconds * random.between(0.8, 1.2)),
    };
  });
}

function shafts({ shafts: strength, light, keyDirection }: Atmosphere, random: Random): Sprite[] {
  return times(strength ? 6 : 0, (index) => ({
    kind: 'shaft',
    anchor: new Vector3(index * 5 - 15 + random.between(-2, 2), 8, random.between(-16, -9)),
    radii: [random.between(0.7, 1.9), 13],
    color: light.key
      .clone()
      .lerp(light.glow, 0.5)
      .multiplyScalar(strength * 0.3),
    slot: random.next(),
    drift: new Vector3(keyDirection.x, 1, 0),
  }));
}

function halos({ baked, actors, model }: Troupe, darkness: number): Sprite[] {
  return baked.pieces.flatMap(({ part: { halo, paint }, box, bone }) => {
    if (!halo) return [];
    const hex = endsOf(paint)[1];
    return actors.map(({ firstSlot, mark }): Sprite => {
      const color = displayColor((model.coat?.includes(hex) && mark.tint) || hex).multiplyScalar(
        mix(0.2, 0.5, darkness),
      );
      return {
        kind: 'halo',
        anchor: box.getCenter(new Vector3()),
        radii: [halo, halo],
        color,
        slot: firstSlot + bone,
      };
    });
  });
}

/** A soft patch under the actor: darkness or, under a neon thing, a pool of its light. */
function contactShadow({ troupe, shadowSlot, finish, mark }: Actor): Sprite {
  const { min, max } = boundsOf(troupe.model);
  const [width, depth] = [max[0] - min[0], max[2] - min[2]];
  const isNeon = finish === 'neon' && mark.tint !== undefined;
  const spread = isNeon ? 1.1 : 0.72;
  return {
    kind: 'shadow',
    anchor: new Vector3(min[0] + width / 2, 0, min[2] + depth / 2),
    radii: [Math.max(width, depth * 0.4) * spread, Math.max(depth, width * 0.4) * spread],
    color: isNeon ? displayColor(mark.tint!).multiplyScalar(0.6) : new Vector3(0, 0, 0.02),
    cover: isNeon ? 0 : 0.5,
    slot: shadowSlot,
  };
}

export interface SpriteSources {
  atmosphere: Atmosphere;
  troupes: Troupe[];
  shot: Shot;
  stuffs: Kit['stuffs'];
  seed: number;
  /** Beams cover much of the screen, so only the rich tiers have them. */
  withShafts: boolean;
  hasFloor: boolean;
}

/** Every soft thing in a shot as one mesh of quads, all moved by the vertex shader. */
export function createSprites({
  atmosphere,
  troupes,
  shot,
  stuffs,
  seed,
  withShafts,
  hasFloor,
}: SpriteSources): Geometry {
  const random = new Random(seed, 'sprites');
  const seconds = secondsOf(shot);
  const cast = troupes.filter(({ billing }) => billing === 'cast').flatMap(({ actors }) => actors);
  return quadsOf([
    ...heavens(atmosphere, random),
    ...cast.filter(({ carrierSlot }) => hasFloor && carrierSlot === undefined).map(contactShadow),
    ...troupes
      .filter(({ billing }) => billing !== 'overlay')
      .flatMap((troupe) => halos(troupe, atmosphere.darkness)),
    ...atmosphere.particles.flatMap((particles) => specks(particles, seconds, atmosphere.darkness, random)),
    ...(withShafts ? shafts(atmosphere, random) : []),
    ...(shot.puffs ?? []).flatMap((puff) => particlesOf(puff, stuffs![puff.stuff], seconds, random)),
    ...(shot.iris ? [createIris()] : []),
  ]);
}
