import { Matrix4, Vector3, Vector4, type IUniform, type Texture } from 'three';
import { ACTING_AREA } from '../../screenplay/limits.ts';
import { secondsOf } from '../../screenplay/timing.ts';
import type { Frame } from '../frame.ts';
import type { FilmSet } from '../set/film-set.ts';

const SWELL_SECONDS = 3;
/** An open iris is a polygon, whose sides must clear the frame's corners. */
const IRIS_MARGIN = 1.01;

const uniform = <Value>(value: Value): IUniform<Value> => ({ value });
const vector = (): IUniform<Vector3> => uniform(new Vector3());
const matrix = (): IUniform<Matrix4> => uniform(new Matrix4());
const texture = (): IUniform<Texture | null> => uniform(null);

const loadLinear = ({ value }: IUniform<Vector3>, color: Vector3, level: number): Vector3 =>
  value.multiplyVectors(color, color).multiplyScalar(level * level);

/** The inputs of every material. Sets take turns to load themselves in, so that they can share the programs. */
export class Uniforms {
  readonly scene = {
    viewProjection: matrix(),
    cameraPlacement: matrix(),
    sunProjection: matrix(),
    eye: vector(),
    moment: uniform(new Vector4()),
    keyDirection: vector(),
    keyColor: vector(),
    fillColor: vector(),
    rimColor: vector(),
    bounceColor: vector(),
    fogColor: vector(),
    leadColor: uniform(new Vector4()),
    ownGround: vector(),
    newGround: uniform(new Vector4()),
    air: vector(),
    water: vector(),
    iris: vector(),
    poses: texture(),
    shadowMap: texture(),
    mirror: texture(),
  };
  readonly sky = { transform: matrix(), picture: texture(), gain: uniform(new Vector4(1, 1, 1, 1)) };
  readonly title = { transform: matrix(), picture: texture(), gain: uniform(new Vector4(1, 1, 1, 1)) };

  load(set: FilmSet, { calm, width, height }: Frame): void {
    const { atmosphere, camera, company, ground, leadColor, progress, shot, iris, lightLevel } = set;
    const { scene } = this;
    const { light } = atmosphere;
    const flash = calm ? 0 : company.flash;
    const skyGain = (1 + flash * 0.3) * lightLevel;
    this.sky.gain.value.set(skyGain, skyGain, skyGain, 1);
    scene.moment.value.set(
      progress,
      Math.max(1, Math.round(secondsOf(shot) / SWELL_SECONDS)),
      flash,
      calm ? 0 : 1,
    );
    scene.cameraPlacement.value.copy(camera.placement);
    scene.keyDirection.value.copy(atmosphere.keyDirection);
    loadLinear(scene.keyColor, light.key, lightLevel);
    loadLinear(scene.fillColor, light.fill, lightLevel);
    loadLinear(scene.rimColor, light.rim, lightLevel);
    loadLinear(scene.bounceColor, atmosphere.bounce, lightLevel);
    scene.fogColor.value.copy(light.horizon).multiplyScalar(skyGain);
    scene.leadColor.value.copy(leadColor);
    scene.ownGround.value.copy(set.groundColors[0]!);
    set.groundNow(scene.newGround.value);
    scene.air.value.set(1 / atmosphere.visibility, atmosphere.darkness, ACTING_AREA.centerZ);
    scene.water.value.set(ground.waves ?? 0, ground.caustics ?? 0, atmosphere.reflection);
    const diagonal = Math.hypot(width, height) * IRIS_MARGIN;
    scene.iris.value.set(diagonal / width, diagonal / height, iris);
    scene.poses.value = company.poses.texture;
  }

  /** The sky travels with the eye, so that it is infinitely far away. */
  lookFrom(eye: Vector3, viewProjection: Matrix4): void {
    this.scene.eye.value.copy(eye);
    this.scene.viewProjection.value.copy(viewProjection);
    this.sky.transform.value.makeTranslation(eye).premultiply(viewProjection);
  }
}
