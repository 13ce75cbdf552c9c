import {
  Document,
  NodeIO,
  type Accessor,
  type Material,
  type Mesh,
  type TypedArray,
} from '@gltf-transform/core';
import { KHRMaterialsUnlit } from '@gltf-transform/extensions';
import { PNG } from 'pngjs';
import { Matrix4, Quaternion, Vector3 } from 'three';
import { secondsOf } from '../../../src/screenplay/timing.ts';
import type { Geometry } from '../../../src/stage/gpu/geometry.ts';
import { times } from '../../../src/stage/maths.ts';
import type { Troupe } from '../../../src/stage/rig/actor.ts';
import type { FilmSet } from '../../../src/stage/set/film-set.ts';
import { createLand } from '../../../src/stage/set/land.ts';
import { createSkyDome, paintSky } from '../../../src/stage/set/sky.ts';

const KEYS_PER_SECOND = 8;
/** Near enough for model-viewer, which sets its clipping planes from the model's bounds. */
const SKY_SCALE = 0.6;

/** Writes a set's lightest meshes, with its motion as keyframes, for the peers to show. */
class GlbWriter {
  private readonly document = new Document();
  private readonly buffer = this.document.createBuffer();
  private readonly scene = this.document.createScene();
  private readonly standard = this.document.createMaterial().setMetallicFactor(0).setRoughnessFactor(0.6);
  private readonly glass = this.standard.clone().setAlphaMode('BLEND');

  constructor(private readonly set: FilmSet) {}

  write(): Promise<Uint8Array> {
    const { production, shot } = this.set;
    const land = createLand(production.kit.worlds[shot.world]!, production.screenplay.seed, 1).toGeometry();
    this.scene.addChild(
      this.document.createNode().setMesh(this.meshOf(land, [...land.indices], this.standard)),
    );
    this.addSky();
    this.addActors();
    return new NodeIO().registerExtensions([KHRMaterialsUnlit]).writeBinary(this.document);
  }

  private accessor(type: 'SCALAR' | 'VEC2' | 'VEC3' | 'VEC4', values: TypedArray): Accessor {
    return this.document.createAccessor().setBuffer(this.buffer).setType(type).setArray(values);
  }

  /** A mesh of just the vertices that `indices` use. */
  private meshOf(geometry: Geometry, indices: number[], material: Material): Mesh {
    const used = [...new Set(indices)];
    const renumbered = new Map(used.map((index, at) => [index, at]));
    const primitive = this.document.createPrimitive().setMaterial(material);
    primitive.setIndices(
      this.accessor(
        'SCALAR',
        Uint16Array.from(indices, (index) => renumbered.get(index)!),
      ),
    );
    for (const [name, semantic] of Object.entries({
      position: 'POSITION',
      normal: 'NORMAL',
      paint: 'COLOR_0',
      uv: 'TEXCOORD_0',
    })) {
      const attribute = geometry.attributes[name as keyof Geometry['attributes']];
      if (!attribute) continue;
      const values = used.flatMap((index) =>
        times(attribute.size, (axis) => attribute.values[index * attribute.size + axis]!),
      );
      primitive.setAttribute(
        semantic,
        this.accessor(`VEC${attribute.size as 2 | 3 | 4}`, new Float32Array(values)),
      );
    }
    return this.document.createMesh().addPrimitive(primitive);
  }

  private addSky(): void {
    const { document, set } = this;
    const { width, height, data } = paintSky(set.atmosphere, set.production.screenplay.seed, 1).image;
    const image = PNG.sync.write(
      Object.assign(new PNG({ width, height }), { data: Buffer.from(data!.buffer) }),
    );
    const material = document
      .createMaterial()
      .setDoubleSided(true)
      .setBaseColorTexture(document.createTexture().setImage(image).setMimeType('image/png'))
      .setExtension(
        KHRMaterialsUnlit.EXTENSION_NAME,
        document.createExtension(KHRMaterialsUnlit).createUnlit(),
      );
    const dome = createSkyDome();
    dome.with(
      'position',
      dome.attributes.position!.values.map((value) => value * SKY_SCALE),
      3,
    );
    this.scene.addChild(document.createNode().setMesh(this.meshOf(dome, [...dome.indices], material)));
  }

  /** One mesh for all that a bone carries: the fewest objects that can move as ours do. */
  private meshesOf({ baked, skeleton, isTranslucent }: Troupe): { bone: number; mesh: Mesh }[] {
    const geometry = baked.mesh.toGeometry();
    return skeleton.joints.flatMap((_, bone) => {
      const indices = baked.pieces
        .filter((piece) => piece.bone === bone)
        .flatMap((piece) => baked.mesh.indices.slice(...piece.indices));
      return indices.length
        ? [{ bone, mesh: this.meshOf(geometry, indices, isTranslucent ? this.glass : this.standard) }]
        : [];
    });
  }

  private addActors(): void {
    const { document } = this;
    const { company, shot } = this.set;
    const objects = company.troupes.flatMap((troupe) =>
      this.meshesOf(troupe).flatMap(({ bone, mesh }) =>
        troupe.actors.map(({ firstSlot }) => ({
          slot: firstSlot + bone,
          node: document.createNode().setMesh(mesh),
          keys: { translation: [] as number[][], rotation: [] as number[][], scale: [] as number[][] },
        })),
      ),
    );
    const steps = Math.round(secondsOf(shot) * KEYS_PER_SECOND);
    const [matrix, translation, rotation, scale] = [
      new Matrix4(),
      new Vector3(),
      new Quaternion(),
      new Vector3(),
    ];
    for (let step = 0; step <= steps; step++) {
      company.pose(step / steps, false);
      for (const { slot, node, keys } of objects) {
        company.poses.read(slot, matrix).decompose(translation, rotation, scale);
        if (step === 0) this.scene.addChild(node.setMatrix(matrix.toArray()));
        keys.translation.push(translation.toArray());
        keys.rotation.push(rotation.normalize().toArray());
        keys.scale.push(scale.toArray());
      }
    }

    const animation = document.createAnimation();
    const clock = this.accessor(
      'SCALAR',
      new Float32Array(times(steps + 1, (step) => step / KEYS_PER_SECOND)),
    );
    for (const { node, keys } of objects) {
      for (const path of ['translation', 'rotation', 'scale'] as const) {
        const values = keys[path];
        const moves = values.some((key) =>
          key.some((value, axis) => Math.abs(value - values[0]![axis]!) > 1e-3),
        );
        if (!moves) continue;
        const output = this.accessor(path === 'rotation' ? 'VEC4' : 'VEC3', new Float32Array(values.flat()));
        const sampler = document.createAnimationSampler().setInput(clock).setOutput(output);
        animation
          .addSampler(sampler)
          .addChannel(
            document.createAnimationChannel().setTargetNode(node).setTargetPath(path).setSampler(sampler),
          );
      }
    }
  }
}

export const glbOf = (set: FilmSet): Promise<Uint8Array> => new GlbWriter(set).write();
