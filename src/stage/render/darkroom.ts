import { Vector4 } from 'three';
import type { FilmStyle } from '../../screenplay/screenplay.ts';
import { Geometry } from '../gpu/geometry.ts';
import type { Gpu, Mesh } from '../gpu/gpu.ts';
import type { Material } from '../gpu/material.ts';
import type { Target } from '../gpu/target.ts';
import type { Texture } from '../gpu/texture.ts';
import { mix, times } from '../maths.ts';
import { createMaterial } from './material.ts';
import bloom from './shaders/bloom.glsl?raw';
import grade from './shaders/grade.glsl?raw';
import screen from './shaders/screen.glsl?raw';
import { TargetPool } from './target-pool.ts';
import type { Uniforms } from './uniforms.ts';

/** The short side of the finest bloom level, whatever the picture's size, so that glow looks the same in all. */
const BLOOM_LINES = 192;
const BLOOM_LEVELS = 5;

/** Develops a drawn scene onto the canvas: bloom, grade, vignette and style. */
export class Darkroom {
  private readonly levels = times(BLOOM_LEVELS, () => new TargetPool('flat'));
  /** One triangle that covers the picture. */
  private readonly cover: [Mesh] = [{ geometry: new Geometry([0, 1, 2], [-1, -1, 0, 3, -1, 0, -1, 3, 0]) }];
  private readonly uniforms;
  private readonly shrink: Material;
  private readonly spread: Material;
  private readonly grades = new Map<FilmStyle | undefined, Material>();

  constructor(
    private readonly gpu: Gpu,
    { scene }: Uniforms,
  ) {
    this.uniforms = {
      moment: scene.moment,
      source: null as Texture | null,
      bloom: null as Texture | null,
      blur: new Vector4(),
      film: new Vector4(),
    };
    const options = { uniforms: this.uniforms, depth: 'ignored' } as const;
    this.shrink = createMaterial([screen, bloom], [], options);
    this.spread = createMaterial([screen, bloom], [], { ...options, blend: 'add' });
  }

  develop(
    negative: Target,
    style: FilmStyle | undefined,
    darkness: number,
    blooms: boolean,
    isClear: boolean,
  ): void {
    const { uniforms } = this;
    if (blooms) this.gatherBloom(negative);
    if (!this.grades.has(style)) {
      const flags = style ? [`STYLE_${style}`] : [];
      this.grades.set(style, createMaterial([screen, grade], flags, { uniforms, depth: 'ignored' }));
    }
    uniforms.bloom = blooms ? this.levelOf(negative, 0).texture : null;
    uniforms.film.set(negative.width, negative.height, blooms ? mix(0.4, 1, darkness) : 0, Number(isClear));
    this.expose(this.grades.get(style)!, negative, null);
  }

  dispose(): void {
    for (const each of [...this.levels, this.cover[0].geometry]) each.dispose();
  }

  private levelOf({ width, height }: Target, level: number): Target {
    const scale = Math.min(BLOOM_LINES / Math.min(width, height), 1) / 2 ** level;
    return this.levels[level]!.ofSize(Math.ceil(width * scale), Math.ceil(height * scale));
  }

  /** Halves what shines again and again, then adds each blurred level back into the one above. */
  private gatherBloom(negative: Target): void {
    const { blur } = this.uniforms;
    let source = negative;
    for (let level = 0; level < BLOOM_LEVELS; level++) {
      const target = this.levelOf(negative, level);
      blur.set(0.6 / target.width, 0.6 / target.height, level ? 0 : 1, level ? 1 : 0.3);
      this.expose(this.shrink, source, target);
      source = target;
    }
    for (let level = BLOOM_LEVELS - 2; level >= 0; level--) {
      const target = this.levelOf(negative, level);
      blur.set(0.8 / source.width, 0.8 / source.height, 0, 0.9);
      this.expose(this.spread, source, target);
      source = target;
    }
  }

  private expose(material: Material, source: Target, target: Target | null): void {
    this.uniforms.source = source.texture;
    this.cover[0].material = material;
    this.gpu.aimAt(target);
    this.gpu.draw(this.cover);
  }
}
