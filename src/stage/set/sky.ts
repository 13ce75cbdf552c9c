import { Vector3 } from 'three';
import { onUnitSphere, Patch } from '../geometry/patch.ts';
import { Geometry } from '../gpu/geometry.ts';
import { Texture, type Pixels } from '../gpu/texture.ts';
import { billows, clamp, DEGREE, displayColor, noise, smoothstep, times } from '../maths.ts';
import { keepRecent } from '../recent.ts';
import type { Atmosphere } from './atmosphere.ts';

export const SKY_RADIUS = 700;

const WHITE = new Vector3(1, 1, 1);
const DOME_COLUMNS = 16;
const DOME_ROWS = 12;
/** The dome's last row of vertices under the horizon. */
const HORIZON_ROW = 5;

// Degrees at a texture coordinate. Texels crowd toward the horizon straight ahead, where the camera looks.
const azimuthAt = (u: number): number => 27 * Math.sinh(3.8 * (u - 0.5));
const elevationAt = (v: number): number => 4 + 9 * Math.sinh(4.4 * (v - 0.45));

function skyPixels(
  { light, sky, discDirection, darkness }: Atmosphere,
  seed: number,
  width: number,
  height: number,
): Uint8ClampedArray {
  const pixels = new Uint8ClampedArray(width * height * 4).fill(255);
  const texels = new Uint32Array(pixels.buffer);
  const gases = sky.nebula?.map(displayColor) ?? [];
  const cloudLit = light.horizon
    .clone()
    .lerp(light.glow, 0.45 - 0.2 * darkness)
    .lerp(WHITE, 0.8 * (1 - darkness) ** 3);
  const cloudShade = light.horizon.clone().lerp(light.zenith, 0.3 * (1 - darkness));
  const cloudCover = (sky.clouds ?? 0) * 0.42 - 0.76;
  const discAzimuth = Math.atan2(discDirection.x, -discDirection.z) / DEGREE;
  const discElevation = Math.asin(discDirection.y) / DEGREE;
  const glow = sky.disc ? 0.62 - 0.4 * darkness ** 3 : 0.2;
  const shift = (seed % 97) * 3.7;
  const azimuths = times(width, (column) => azimuthAt((column + 0.5) / width));
  const [band, color, cloud] = [new Vector3(), new Vector3(), new Vector3()];

  // V8 optimises a function for each row more cheaply than it does one long loop.
  const paintRow = (row: number): void => {
    const up = elevationAt((row + 0.5) / height);
    band.lerpVectors(light.horizon, light.zenith, 1 - Math.exp(-((Math.abs(up) / 13) ** 1.25)));
    // Everything painted fades out toward the horizon, where the sky must match the fog.
    const clearOfHaze = smoothstep(0, 4, Math.abs(up));
    // Detail ends before the painting does, since its edges are stretched to the poles.
    const clearOfEdge = smoothstep(0, 0.1, Math.min(row, height - 1 - row) / height);
    const cloudRow = Math.log(Math.max(up, 0) + 3) * 5.2;
    // Under the horizon there is nothing but haze, unless the world hangs in a nebula.
    const painted = up < -1 && gases.length === 0 ? 1 : width;
    for (let column = 0, at = row * width * 4; column < painted; column++, at += 4) {
      const across = azimuths[column]!;
      const fromDisc = 1 + ((across - discAzimuth) / 17) ** 2 + ((up - discElevation) / 8) ** 2;
      color.copy(band).lerp(light.glow, (glow * smoothstep(-1, 2, up)) / (fromDisc * Math.sqrt(fromDisc)));
      const swirl = gases.length && noise(across / 19 + shift, up / 13) * 1.3;
      for (let gas = 0; gas < gases.length; gas++) {
        const density = billows(across / 21 + shift + gas * 31 + swirl, (up - across * 0.22) / 10 + swirl);
        color.addScaledVector(
          gases[gas]!,
          smoothstep(0.42, 0.95, density) * (0.2 + 0.4 * clearOfHaze) * clearOfEdge,
        );
      }
      const density = sky.clouds && up > 0 ? billows(across / 11 + shift, cloudRow) + cloudCover : 0;
      if (density > 0) {
        const above = billows(across / 11 + shift - 0.08, cloudRow + 0.22) + cloudCover;
        cloud.lerpVectors(cloudShade, cloudLit, clamp(0.75 + (density - above) * 5 - density * 1.2));
        color.lerp(cloud, smoothstep(0, 0.12, density) * clearOfHaze * clearOfEdge * (0.85 - 0.3 * darkness));
      }
      pixels[at] = color.x * 255;
      pixels[at + 1] = color.y * 255;
      pixels[at + 2] = color.z * 255;
    }
    if (painted === 1) texels.fill(texels[row * width]!, row * width, (row + 1) * width);
  };
  for (let row = 0; row < height; row++) paintRow(row);
  return pixels;
}

const recentSkyPixels = keepRecent(3, skyPixels);

/** Paints the sky once, so that a frame pays one texture read for it however rich it is. */
export function paintSky(atmosphere: Atmosphere, seed: number, detail: number): Texture<Pixels> {
  const [width, height] = detail > 1 ? [448, 256] : [160, 96];
  return skyTexture(recentSkyPixels(atmosphere, seed, width, height), width, height);
}

export const skyTexture = (pixels: Uint8ClampedArray, width: number, height: number): Texture<Pixels> =>
  new Texture({ width, height, data: new Uint8Array(pixels.buffer) });

/**
 * One more row and column all round stretch the painting's edges over the rest of the sphere. Where land reaches the
 * horizon, the lower half is left out: not every driver skips hidden pixels.
 */
export function createSkyDome(isWhole = true): Geometry {
  const firstRow = isWhole ? 0 : HORIZON_ROW;
  const dome = new Patch();
  const uv: number[] = [];
  dome.grid(DOME_ROWS + 3 - firstRow, DOME_COLUMNS + 3, false, (row, column) => {
    const u = (column - 1) / DOME_COLUMNS;
    const v = (firstRow + row - 1) / DOME_ROWS;
    const across = u === clamp(u) ? azimuthAt(u) : 180 * Math.sign(u);
    const up = v === clamp(v) ? elevationAt(v) : 90 * Math.sign(v);
    const { x, y, z } = onUnitSphere((180 - across) * DEGREE, up * DEGREE);
    dome.put(x * SKY_RADIUS, y * SKY_RADIUS, z * SKY_RADIUS, x, y, z);
    uv.push(u, v);
  });
  return new Geometry(dome.triangles, dome.positions).with('uv', uv, 2);
}
