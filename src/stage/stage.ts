import { Matrix4, Vector3 } from 'three';
import { ACTING_AREA } from '../screenplay/limits.ts';
import { Clip } from './clip.ts';
import type { Frame, Production, Tier } from './frame.ts';
import { Gpu, type Mesh } from './gpu/gpu.ts';
import { Target } from './gpu/target.ts';
import { rehearse, type Act } from './rehearsal.ts';
import { Darkroom } from './render/darkroom.ts';
import type { Dressing } from './render/dressing.ts';
import { createPasses } from './render/passes.ts';
import { TargetPool } from './render/target-pool.ts';
import { Uniforms } from './render/uniforms.ts';
import type { FilmSet } from './set/film-set.ts';

export type { Clip };

/** How many times truer to their shapes each tier's meshes are than the lightest. */
const DETAIL: Record<Tier, number> = { low: 1, medium: 4, high: 4 };
/** A picture of at most this many lines cannot show all of that detail, and without a GPU each triangle counts. */
const SMALL_PICTURE = { lines: 400, detail: 2, draftDetail: 0.6, blurredDetail: 0.5 };
const SHADOW_MAP_PIXELS = 1024;
/** Shadows are cast within this distance of the acting area's middle. */
const SHADOW_REACH = 17;
const MIRROR_SCALE = 0.4;

const STAGE_CENTER = new Vector3(0, 0, ACTING_AREA.centerZ - 2);
const UP = new Vector3(0, 1, 0);
const UPSIDE_DOWN = new Matrix4().makeScale(1, -1, 1);
const SUN_LENS = new Matrix4().makeOrthographic(
  -SHADOW_REACH,
  SHADOW_REACH,
  SHADOW_REACH,
  -SHADOW_REACH,
  -40,
  40,
);
const eye = new Vector3();
const matrix = new Matrix4();

const isSmall = ({ width, height, sprite }: Frame): boolean =>
  !sprite && Math.min(width, height) <= SMALL_PICTURE.lines;

function detailOf(tier: Tier, frame: Frame): number {
  if (!isSmall(frame)) return DETAIL[tier];
  return frame.draft ? SMALL_PICTURE.draftDetail : Math.min(DETAIL[tier], SMALL_PICTURE.detail);
}

/** One WebGL context that draws any number of clips, one frame at a time. */
export class Stage {
  private readonly gpu: Gpu;
  private readonly uniforms = new Uniforms();
  private readonly passes = createPasses(this.uniforms);
  private readonly darkroom: Darkroom;
  private readonly negatives = new TargetPool('antialiased');
  private readonly mirrors = new TargetPool('antialiased');
  private readonly drafts = new TargetPool('solid', 1);
  private readonly shadowMap = new Target('depth', SHADOW_MAP_PIXELS, SHADOW_MAP_PIXELS);

  /** Throws where there is no WebGL 2. */
  constructor(private readonly canvas: OffscreenCanvas | HTMLCanvasElement) {
    this.gpu = new Gpu(canvas);
    this.darkroom = new Darkroom(this.gpu, this.uniforms);
  }

  get gl(): WebGL2RenderingContext {
    return this.gpu.gl;
  }

  mount(production: Production): Clip {
    const { canvas } = this;
    return new Clip(production, () =>
      'ownerDocument' in canvas ? canvas.ownerDocument.createElement('canvas') : new OffscreenCanvas(1, 1),
    );
  }

  /** Sizes the canvas and draws one frame on it. Returns the draw calls of the scene pass, title card and words included. */
  draw(clip: Clip, frame: Frame): number {
    const { gpu, canvas, uniforms, passes, darkroom } = this;
    const { width, height } = frame;
    const { style } = clip.production.screenplay;
    const set = clip.seek(frame);
    const { backdrop } = set.shot;
    const isClear = backdrop === 'transparent';
    // A blueprint would outline shadows and reflections as if they were things, and a grade would tint a backdrop.
    const tier = (style === 'blueprint' || backdrop) && frame.tier === 'high' ? 'medium' : frame.tier;
    const dressing = clip.dressingOf(set, detailOf(tier, frame));
    const draft = frame.draft ? this.drafts.ofSize(width, height) : null;
    if (!draft && (canvas.width !== width || canvas.height !== height))
      Object.assign(canvas, { width, height });
    uniforms.load(set, frame);
    uniforms.sky.picture = dressing.sky;
    if (tier === 'high' && !frame.sprite) {
      // Shadows and reflections are blurred, so the lightest meshes do for them.
      const lightest = clip.dressingOf(set, isSmall(frame) ? SMALL_PICTURE.blurredDetail : DETAIL.low);
      this.drawShadowMap(set, lightest);
      if (set.atmosphere.reflection > 0) this.drawMirror(set, lightest, frame);
    }

    uniforms.lookFrom(set.camera.position, set.camera.viewProjection);
    if (frame.sprite) return this.drawPass(dressing.for(passes.cutout), null, 0);
    const negative = tier === 'high' || style ? this.negatives.ofSize(width, height) : null;
    const scene = dressing.for(passes[backdrop ? 'backdrop' : frame.sketch ? 'sketch' : tier], !frame.plain);
    let drawCalls = this.drawPass(scene, negative ?? draft, isClear ? 0 : 1);
    if (negative) darkroom.develop(negative, style, set.atmosphere.darkness, tier === 'high', isClear);
    if (frame.sketch) return drawCalls;
    for (let index = 0; index < clip.placards.length; index++, drawCalls++) {
      const { texture, transform } = clip.placards[index]!;
      uniforms.title.picture = texture;
      uniforms.title.transform.copy(transform);
      gpu.draw(dressing.for(passes.title));
    }
    return drawCalls;
  }

  rehearse(act: Act): void {
    rehearse(act, this.gpu, this.passes, this.uniforms);
  }

  /** What is held on the GPU. */
  resources(): Gpu['held'] {
    return { ...this.gpu.held };
  }

  dispose(): void {
    const targets = [this.negatives, this.mirrors, this.drafts, this.shadowMap];
    for (const each of [this.darkroom, ...targets]) each.dispose();
  }

  private drawPass(meshes: readonly Mesh[], target: Target | null, backing = 1): number {
    const { gpu } = this;
    gpu.aimAt(target);
    // The haze shows in any gap between land and sky.
    gpu.clear(this.uniforms.scene.fogColor, backing);
    return gpu.draw(meshes);
  }

  private drawShadowMap({ atmosphere }: FilmSet, dressing: Dressing): void {
    const { sunProjection } = this.uniforms.scene;
    eye.addVectors(STAGE_CENTER, atmosphere.keyDirection);
    sunProjection.multiplyMatrices(
      SUN_LENS,
      matrix.identity().lookAt(eye, STAGE_CENTER, UP).setPosition(eye).invert(),
    );
    this.uniforms.lookFrom(eye, sunProjection);
    this.drawPass(dressing.for(this.passes.shadow), this.shadowMap);
    this.uniforms.scene.shadowMap = this.shadowMap.texture;
  }

  private drawMirror({ camera }: FilmSet, dressing: Dressing, { width, height }: Frame): void {
    const mirror = this.mirrors.ofSize(Math.ceil(width * MIRROR_SCALE), Math.ceil(height * MIRROR_SCALE));
    this.uniforms.lookFrom(
      eye.copy(camera.position).applyMatrix4(UPSIDE_DOWN),
      matrix.multiplyMatrices(camera.viewProjection, UPSIDE_DOWN),
    );
    this.drawPass(dressing.for(this.passes.mirror), mirror);
    this.uniforms.scene.mirror = mirror.texture;
  }
}
