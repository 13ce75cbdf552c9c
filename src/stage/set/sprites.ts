import { BufferGeometry, Vector3 } from 'three';
import { boundsOf } from '../../library/measure.ts';
import type { Particles } from '../../library/world.ts';
import { Random } from '../../screenplay/random.ts';
import { endsOf } from '../geometry/bake.ts';
import { setAttributes } from '../geometry/mesh-builder.ts';
import { onUnitSphere } from '../geometry/patch.ts';
import { DEGREE, displayColor, mix, times } from '../maths.ts';
import type { Actor } from '../rig/actor.ts';
import type { Troupe } from '../rig/troupe.ts';
import type { Atmosphere } from './atmosphere.ts';
import { SKY_RADIUS } from './sky.ts';

/** How shaders/sprite.glsl places a sprite. */
const KIND = { distant: 0, particle: 1, halo: 2, shadow: 3, shaft: 4 } as const;

interface Sprite {
  kind: keyof typeof KIND;
  anchor: Vector3;
  radii: readonly [number, number];
  color: Vector3;
  /** How much it hides of what is behind: 0 only adds light. */
  cover?: number;
  /** 1 is a soft glow; more sharpens its edge. */
  hardness?: number;
  /** The pose that carries it or, with none, its phase. */
  slot: number;
  /** Its travel in a shot; a shaft's direction. */
  drift?: Vector3;
}

const FAR = SKY_RADIUS * 0.9;
const NO_DRIFT = new Vector3();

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
  seconds: number;
  seed: number;
  /** Beams cover much of the screen, so only the rich tiers have them. */
  withShafts: boolean;
  hasFloor: boolean;
}

/** Every soft thing in a shot as one mesh of quads, all moved by the vertex shader. */
export function createSprites({
  atmosphere,
  troupes,
  seconds,
  seed,
  withShafts,
  hasFloor,
}: SpriteSources): BufferGeometry {
  const random = new Random(seed, 'sprites');
  const cast = troupes.filter(({ billing }) => billing === 'cast').flatMap(({ actors }) => actors);
  return quadsOf([
    ...heavens(atmosphere, random),
    ...cast.filter(({ carrierSlot }) => hasFloor && carrierSlot === undefined).map(contactShadow),
    ...troupes
      .filter(({ billing }) => billing !== 'overlay')
      .flatMap((troupe) => halos(troupe, atmosphere.darkness)),
    ...atmosphere.particles.flatMap((particles) => specks(particles, seconds, atmosphere.darkness, random)),
    ...(withShafts ? shafts(atmosphere, random) : []),
  ]);
}

export function quadsOf(sprites: Sprite[]): BufferGeometry {
  const position: number[] = [];
  const corner: number[] = [];
  const paint: number[] = [];
  const manner: number[] = [];
  const drifts: number[] = [];
  const indices: number[] = [];
  // V8 optimises a callback more cheaply than it does one long loop.
  sprites.forEach(({ kind, anchor, radii, color, cover = 0, hardness = 1, slot, drift = NO_DRIFT }) => {
    const first = position.length / 3;
    indices.push(first, first + 1, first + 3, first, first + 3, first + 2);
    for (let bits = 0; bits < 4; bits++) {
      position.push(anchor.x, anchor.y, anchor.z);
      corner.push(bits & 1 ? 1 : -1, bits & 2 ? 1 : -1, radii[0], radii[1]);
      paint.push(color.x, color.y, color.z, cover);
      manner.push(KIND[kind], slot, hardness);
      drifts.push(drift.x, drift.y, drift.z);
    }
  });
  const geometry = new BufferGeometry().setIndex(indices);
  setAttributes(geometry, {
    position: [position, 3],
    corner: [corner, 4],
    paint: [paint, 4],
    manner: [manner, 3],
    drift: [drifts, 3],
  });
  return geometry;
}
