import { BufferGeometry, DataTexture, LinearFilter, Vector3 } from 'three';
import { setAttributes } from '../geometry/mesh-builder.ts';
import { onUnitSphere, stitch, vertex } from '../geometry/patch.ts';
import { billows, clamp, DEGREE, displayColor, mix, noise, smoothstep, times } from '../maths.ts';
import type { Atmosphere } from './atmosphere.ts';

export const SKY_RADIUS = 700;

// The painted part, in degrees from straight ahead. Beyond it the edge colours run on.
const AZIMUTH_REACH = 90;
const LOWEST = -30;
const HIGHEST = 42;
const WHITE = new Vector3(1, 1, 1);

/** Paints the sky once, so that a frame pays one texture read for it however rich it is. */
export function paintSky({ light, sky, discDirection, darkness }: Atmosphere, seed: number, detail: number): DataTexture {
  const [width, height] = detail > 1 ? [768, 320] : [288, 144];
  const pixels = new Uint8ClampedArray(width * height * 4).fill(255);
  const gases = sky.nebula?.map(displayColor) ?? [];
  const cloudLit = light.horizon.clone().lerp(light.glow, 0.45 - 0.3 * darkness).lerp(WHITE, 0.75 * (1 - darkness) ** 3);
  const cloudShade = light.horizon.clone().lerp(light.zenith, 0.4);
  const discAzimuth = Math.atan2(discDirection.x, -discDirection.z) / DEGREE;
  const discElevation = Math.asin(discDirection.y) / DEGREE;
  const shift = (seed % 97) * 3.7;
  const [band, color, cloud] = [new Vector3(), new Vector3(), new Vector3()];

  for (let row = 0, at = 0; row < height; row++) {
    const up = mix(LOWEST, HIGHEST, (row + 0.5) / height);
    band.lerpVectors(light.horizon, light.zenith, 1 - Math.exp(-((Math.abs(up) / 13) ** 1.25)));
    // Everything painted fades out toward the horizon, where the sky must match the fog.
    const clearOfHaze = smoothstep(0, 4, Math.abs(up));
    const cloudRow = Math.log(Math.max(up, 0) + 3) * 5.2;
    for (let column = 0; column < width; column++, at += 4) {
      const across = mix(-AZIMUTH_REACH, AZIMUTH_REACH, (column + 0.5) / width);
      const fromDisc = ((across - discAzimuth) / 17) ** 2 + ((up - discElevation) / 8) ** 2;
      color.copy(band).lerp(light.glow, ((sky.disc ? 0.62 - 0.4 * darkness ** 3 : 0.2) * smoothstep(-1, 2, up)) / (1 + fromDisc) ** 1.5);
      for (let gas = 0; gas < gases.length; gas++) {
        const swirl = noise(across / 19 + shift, up / 13 + gas * 9) * 1.3;
        const density = billows(across / 21 + shift + gas * 31 + swirl, (up - across * 0.22) / 10 + swirl);
        color.addScaledVector(gases[gas]!, smoothstep(0.42, 0.95, density) * 0.6 * mix(0.35, 1, clearOfHaze));
      }
      if (sky.clouds && up > 0) {
        const density = billows(across / 11 + shift, cloudRow) + sky.clouds * 0.42 - 0.76;
        if (density > 0) {
          const above = billows(across / 11 + shift - 0.08, cloudRow + 0.22) + sky.clouds * 0.42 - 0.76;
          cloud.lerpVectors(cloudShade, cloudLit, clamp(0.75 + (density - above) * 5 - density * 1.2));
          color.lerp(cloud, smoothstep(0, 0.1, density) * clearOfHaze * 0.85);
        }
      }
      pixels[at] = color.x * 255;
      pixels[at + 1] = color.y * 255;
      pixels[at + 2] = color.z * 255;
    }
  }
  const texture = new DataTexture(new Uint8Array(pixels.buffer), width, height);
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

export function createSkyDome(): BufferGeometry {
  const grid = times(13, (row) => times(25, (column) => [(column - 12) * 15, (row - 6) * 15] as const));
  const rows = grid.map((row) =>
    row.map(([across, up]) => {
      const direction = onUnitSphere((180 - across) * DEGREE, up * DEGREE);
      return vertex(direction.clone().multiplyScalar(SKY_RADIUS), direction);
    }),
  );
  const { vertices, triangles } = stitch(rows, false);
  const uv = grid.flat().flatMap(([across, up]) => [0.5 + across / (2 * AZIMUTH_REACH), (up - LOWEST) / (HIGHEST - LOWEST)]);
  const geometry = new BufferGeometry().setIndex(triangles);
  setAttributes(geometry, { position: [vertices.flatMap(({ position }) => [...position]), 3], uv: [uv, 2] });
  return geometry;
}
