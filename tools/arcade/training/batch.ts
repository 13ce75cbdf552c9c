import { numpy as np } from '@jax-js/jax';
import { LOGITS, OUTPUTS } from '../../../src/arcade/engines/neural/architecture.ts';
import { RELATIONS, VOCABULARY, relation, tokenRows } from '../../../src/arcade/engines/neural/tokens.ts';
import type { Scene } from '../../../src/arcade/rules/bodies.ts';
import { teach } from '../../../src/arcade/rules/teacher.ts';
import { BODIES_IN_A_SCENE } from './scenes.ts';

/** Scenes and the teacher's answers, one-hot, with a row for each body. */
export type Batch = Record<'features' | 'relations' | 'mask' | 'targets', np.Array>;

const OUT_OF_SIGHT = -1e4;

export function encodeBatch(scenes: Scene[]): Batch {
  const rows = scenes.length * BODIES_IN_A_SCENE;
  const features = new Float32Array(rows * VOCABULARY);
  const relations = new Float32Array(rows * BODIES_IN_A_SCENE * RELATIONS);
  const mask = new Float32Array(rows * BODIES_IN_A_SCENE);
  const targets = new Float32Array(rows * LOGITS);

  scenes.forEach((scene, sceneIndex) => {
    const outcomes = teach(scene);
    scene.bodies.forEach((body, index) => {
      const row = sceneIndex * BODIES_IN_A_SCENE + index;
      for (const feature of tokenRows(body, scene)) features[row * VOCABULARY + feature] = 1;
      for (const { name, values, start } of OUTPUTS) {
        targets[row * LOGITS + start + values.indexOf(outcomes[index]![name])] = 1;
      }
      scene.bodies.forEach((other, otherIndex) => {
        const pair = row * BODIES_IN_A_SCENE + otherIndex;
        const where = relation(body, other);
        if (where < 0) mask[pair] = OUT_OF_SIGHT;
        else relations[pair * RELATIONS + where] = 1;
      });
    });
  });
  return {
    features: np.array(features).reshape([rows, VOCABULARY]),
    relations: np.array(relations).reshape([rows * BODIES_IN_A_SCENE, RELATIONS]),
    mask: np.array(mask).reshape([rows, 1, BODIES_IN_A_SCENE]),
    targets: np.array(targets).reshape([rows, LOGITS]),
  };
}
