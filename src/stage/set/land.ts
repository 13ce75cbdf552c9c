import { BufferGeometry, Vector3 } from 'three';
import type { Ground, Ridge, World } from '../../library/world.ts';
import { ACTING_AREA } from '../../screenplay/limits.ts';
import { MeshBuilder } from '../geometry/mesh-builder.ts';
import { onUnitSphere, stitch, vertex } from '../geometry/patch.ts';
import { billows, linearColor, mix, noise, smoothstep, TAU, times } from '../maths.ts';

const { centerZ } = ACTING_AREA;
const HORIZON = 420;
const DISC_THICKNESS = 1.1;

const around = (turns: number, radius: number): Vector3 =>
  onUnitSphere(turns * TAU, 0)
    .multiplyScalar(radius)
    .add(new Vector3(0, 0, centerZ));

/** The land is level under the cast and toward the camera, and rolls only beyond. */
export function landHeight({ hills = 0 }: Ground, x: number, z: number): number {
  const behind = z - centerZ;
  const outside = smoothstep(12, 34, Math.hypot(x, behind)) * smoothstep(10, -6, behind);
  return hills * outside * noise(x / 13 + 40, z / 11 + 40) * 1.3;
}

function addGround(mesh: MeshBuilder, ground: Ground, spotlight: number, detail: number): void {
  const { radius: edge, colors } = ground;
  const fineness = (ground.waves || ground.caustics ? 1.5 : 1) * Math.sqrt(detail);
  const sectors = Math.round((edge ? 56 : 40) * fineness);
  const rings = Math.round((edge ? 9 : 20) * fineness);
  // Rings spread out with distance, so that their triangles stay about the same size on screen.
  const radiusAt = (share: number): number =>
    edge ? edge * share : 34 * share + (HORIZON - 34) * share ** 7;
  const rows = times(rings + 1, (ring) =>
    times(sectors, (sector) => {
      const position = around(sector / sectors, radiusAt(ring / rings));
      const heightAt = (dx: number, dz: number): number =>
        landHeight(ground, position.x + dx, position.z + dz);
      const normal = new Vector3(heightAt(-1, 0) - heightAt(1, 0), 2, heightAt(0, -1) - heightAt(0, 1));
      return vertex(position.setY(heightAt(0, 0)), normal.normalize());
    }),
  );
  const [near, far] = colors.map(linearColor) as [Vector3, Vector3];
  const color = new Vector3();
  mesh.add(stitch(rows, true), ({ x, z }) => {
    const patchiness = billows(x / 6 + 9, z / 6 + 9) - 0.5;
    const distance = Math.hypot(x, z - centerZ) + patchiness * 8;
    color
      .lerpVectors(near, far, smoothstep(2, edge ?? 34, distance))
      .multiplyScalar(1 + patchiness * 0.3 + spotlight * (1 - smoothstep(0, 8, distance)));
    return { color, gloss: 1 };
  });
  if (!edge) return;

  const wall = [0, -DISC_THICKNESS].map((y) =>
    rows
      .at(-1)!
      .map(({ position }, sector) =>
        vertex(position.clone().setY(y || position.y), onUnitSphere((TAU * sector) / sectors, 0)),
      ),
  );
  mesh.add(stitch(wall, true), ({ y }) => ({ color: color.copy(far).multiplyScalar(y < 0 ? 0.2 : 0.8) }));
}

function addRidge(
  mesh: MeshBuilder,
  { color, peak = color, distance, height, jagged }: Ridge,
  seed: number,
): void {
  // Only the far side: the camera never looks back.
  const columns = 72;
  const slopes = [0, 0.55, 1];
  const rows = slopes.map((rise) =>
    times(columns + 1, (column) => {
      const rolling = noise(column / 5.5 + distance + seed, distance);
      const crag = noise(column / 1.3 + seed, distance + 5);
      const crest = height * mix(0.3 + 0.7 * rolling, 0.2 + 0.55 * rolling + 0.45 * crag * crag, jagged);
      const wander = (noise(column * 1.7, rise * 9 + distance) - 0.5) * jagged * (rise % 1 ? 1.2 : 0.5);
      const position = around(
        0.2 + (0.6 * (column + wander)) / columns,
        distance + (rise - 1 + wander * 0.4) * height * 1.1,
      );
      const inward = around(0.2 + (0.6 * column) / columns, -1).sub(around(0, 0));
      return vertex(position.setY(rise ? crest * (rise + wander * 0.15) : -0.4), inward.setY(1).normalize());
    }),
  );
  const [foot, top] = [linearColor(color), linearColor(peak)];
  const paint = new Vector3();
  mesh.add(
    stitch(rows, false),
    ({ y }) => ({ color: paint.lerpVectors(foot, top, smoothstep(0.4, 0.75, y / height)) }),
    jagged > 0.25,
  );
}

/** The ground and the distant ridges, as one mesh. Gloss marks the ground, which alone ripples and mirrors. */
export function createLand(
  { ground, ridges = [], hour }: World,
  seed: number,
  detail: number,
): BufferGeometry {
  const mesh = new MeshBuilder();
  for (const ridge of ridges.toSorted((a, b) => a.distance - b.distance)) addRidge(mesh, ridge, seed % 61);
  addGround(mesh, ground, hour === 'night' ? 1.1 : 0.1, detail);
  return mesh.fill(new BufferGeometry());
}
