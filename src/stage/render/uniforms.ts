import { Matrix4, Vector3, Vector4 } from 'three';
import { ACTING_AREA } from '../../screenplay/limits.ts';
import { secondsOf } from '../../screenplay/timing.ts';
import type { Frame } from '../frame.ts';
import type { Texture } from '../gpu/texture.ts';
import type { FilmSet } from '../set/film-set.ts';

const SWELL_SECONDS = 3;
/** An open iris is a polygon, whose sides must clear the frame's corners. */
const IRIS_MARGIN = 1.01;

const noTexture = (): Texture | null => null;

const loadLinear = (value: Vector3, color: Vector3, level: number): Vector3 =>
  value.multiplyVectors(color, color).multiplyScalar(level * level);

/** The inputs of every material. Sets take turns to load themselves in, so that they can share the programs. */
export class Uniforms {
  readonly scene = {
    viewProjection: new Matrix4(),
    cameraPlacement: new Matrix4(),
    sunProjection: new Matrix4(),
    eye: new Vector3(),
    moment: new Vector4(),
    keyDirection: new Vector3(),
    keyColor: new Vector3(),
    fillColor: new Vector3(),
    rimColor: new Vector3(),
    bounceColor: new Vector3(),
    fogColor: new Vector3(),
    leadColor: new Vector4(),
    ownGround: new Vector3(),
    newGround: new Vector4(),
    air: new Vector3(),
    water: new Vector3(),
    iris: new Vector3(),
    poses: noTexture(),
    shadowMap: noTexture(),
    mirror: noTexture(),
  };
  readonly sky = { transform: new Matrix4(), picture: noTexture(), gain: new Vector4(1, 1, 1, 1) };
  readonly title = { transform: new Matrix4(), picture: noTexture(), gain: new Vector4(1, 1, 1, 1) };

  load(set: FilmSet, { calm, width, height }: Frame): void {
    const { atmosphere, camera, company, ground, leadColor, progress, shot, iris, lightLevel } = set;
    const { scene } = this;
    const { light } = atmosphere;
    const flash = calm ? 0 : company.flash;
    const skyGain = (1 + flash * 0.3) * lightLevel;
    this.sky.gain.set(skyGain, skyGain, skyGain, 1);
    scene.moment.set(progress, Math.max(1, Math.round(secondsOf(shot) / SWELL_SECONDS)), flash, calm ? 0 : 1);
    scene.cameraPlacement.copy(camera.placement);
    scene.keyDirection.copy(atmosphere.keyDirection);
    loadLinear(scene.keyColor, light.key, lightLevel);
    loadLinear(scene.fillColor, light.fill, lightLevel);
    loadLinear(scene.rimColor, light.rim, lightLevel);
    loadLinear(scene.bounceColor, atmosphere.bounce, lightLevel);
    scene.fogColor.copy(light.horizon).multiplyScalar(skyGain);
    scene.leadColor.copy(leadColor);
    scene.ownGround.copy(set.groundColors[0]!);
    set.groundNow(scene.newGround);
    scene.air.set(1 / atmosphere.visibility, atmosphere.darkness, ACTING_AREA.centerZ);
    scene.water.set(ground.waves ?? 0, ground.caustics ?? 0, atmosphere.reflection);
    const diagonal = Math.hypot(width, height) * IRIS_MARGIN;
    scene.iris.set(diagonal / width, diagonal / height, iris);
    scene.poses = company.poses.texture;
  }

  /** The sky travels with the eye, so that it is infinitely far away. */
  lookFrom(eye: Vector3, viewProjection: Matrix4): void {
    this.scene.eye.copy(eye);
    this.scene.viewProjection.copy(viewProjection);
    this.sky.transform.makeTranslation(eye).premultiply(viewProjection);
  }
}
