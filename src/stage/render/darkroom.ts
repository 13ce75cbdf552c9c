import { BufferGeometry, Mesh, OneFactor, Vector3, Vector4, WebGLRenderTarget, type Camera, type Material, type Texture, type WebGLRenderer } from 'three';
import type { FilmStyle } from '../../screenplay/screenplay.ts';
import { setAttributes } from '../geometry/mesh-builder.ts';
import { mix, times } from '../maths.ts';
import { BLENDED, createMaterial } from './material.ts';
import bloom from './shaders/bloom.glsl?raw';
import grade from './shaders/grade.glsl?raw';
import screen from './shaders/screen.glsl?raw';
import type { Uniforms } from './uniforms.ts';

/** The short side of the finest bloom level, whatever the picture's size, so that glow looks the same in all. */
const BLOOM_LINES = 192;
const BLOOM_LEVELS = 5;

/** Develops a drawn scene onto the canvas: bloom, grade, vignette and style. */
export class Darkroom {
  /** Where the scene is drawn first. */
  readonly negative = new WebGLRenderTarget(1, 1, { samples: 4, resolveDepthBuffer: false });
  private readonly levels = times(BLOOM_LEVELS, () => new WebGLRenderTarget(1, 1, { depthBuffer: false }));
  private readonly quad = new Mesh(new BufferGeometry());
  private readonly uniforms;
  private readonly shrink: Material;
  private readonly spread: Material;
  private readonly grades = new Map<FilmStyle | undefined, Material>();

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly camera: Camera,
    { scene }: Uniforms,
  ) {
    this.uniforms = {
      moment: scene.moment,
      source: { value: null as Texture | null },
      bloom: { value: null as Texture | null },
      blur: { value: new Vector4() },
      film: { value: new Vector3() },
    };
    const parameters = { uniforms: this.uniforms, depthTest: false };
    this.shrink = createMaterial([screen, bloom], [], parameters);
    this.spread = createMaterial([screen, bloom], [], { ...parameters, ...BLENDED, blendDst: OneFactor });
    setAttributes(this.quad.geometry, { position: [[-1, -1, 0, 3, -1, 0, -1, 3, 0], 3] });
    this.quad.frustumCulled = false;
  }

  develop(style: FilmStyle | undefined, darkness: number, blooms: boolean): void {
    const { negative, uniforms } = this;
    if (blooms) this.gatherBloom(mix(0.9, 0.62, darkness));
    if (!this.grades.has(style)) {
      this.grades.set(style, createMaterial([screen, grade], style ? [`STYLE_${style}`] : [], { uniforms, depthTest: false }));
    }
    uniforms.bloom.value = this.levels[0]!.texture;
    uniforms.film.value.set(negative.width, negative.height, blooms ? mix(0.3, 1, darkness) : 0);
    this.expose(this.grades.get(style)!, negative, null);
  }

  dispose(): void {
    for (const each of [this.negative, ...this.levels, this.quad.geometry]) each.dispose();
  }

  /** Halves the bright parts again and again, then adds each blurred level back into the one above. */
  private gatherBloom(threshold: number): void {
    const { negative, levels } = this;
    const blur = this.uniforms.blur.value;
    const share = BLOOM_LINES / Math.min(negative.width, negative.height);
    for (let level = 0; level < BLOOM_LEVELS; level++) {
      const target = levels[level]!;
      const scale = Math.min(share, 1) / 2 ** level;
      target.setSize(Math.ceil(negative.width * scale), Math.ceil(negative.height * scale));
      blur.set(0.6 / target.width, 0.6 / target.height, level ? -1 : threshold, level ? 1 : 0.24);
      this.expose(this.shrink, level ? levels[level - 1]! : negative, target);
    }
    for (let level = BLOOM_LEVELS - 1; level > 0; level--) {
      const source = levels[level]!;
      blur.set(0.8 / source.width, 0.8 / source.height, -1, 0.95);
      this.expose(this.spread, source, levels[level - 1]!);
    }
  }

  private expose(material: Material, source: WebGLRenderTarget, target: WebGLRenderTarget | null): void {
    this.uniforms.source.value = source.texture;
    this.quad.material = material;
    this.renderer.setRenderTarget(target);
    this.renderer.render(this.quad, this.camera);
  }
}
