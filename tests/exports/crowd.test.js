import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';

import {AnimationMixer, Box3, LoopOnce, MathUtils, Vector3} from 'three';

import {cornerLevels, loadGltf, run, samples, scratch} from './support.js';

const start = 2;
const seconds = 6;

/** The simulation's rows, by time and then by agent. */
function trajectoriesOf(level) {
  const file = scratch('rows.csv');
  run('throng', 'run', level, '--seconds', start + seconds, '--trajectories', file);
  const moments = new Map();
  for (const line of fs.readFileSync(file, 'utf8').trim().split('\n').slice(1)) {
    const [time, agent, , x, y, z, yaw] = line.split(',').map(Number);
    if (time >= start) {
      const rows = moments.get(time) ?? new Map();
      moments.set(time, rows.set(agent, {position: new Vector3(x, y, z), yaw}));
    }
  }
  return moments;
}

/** The skinned mesh must be where its node is, and not flung apart. */
function checkBody(node, position) {
  const box = new Box3().setFromObject(node.children.find(({name}) => /^Body/.test(name)), true);
  assert.ok(Math.abs(box.min.y - position.y) < 0.3, `feet at ${box.min.y}`);
  assert.ok(box.max.y - position.y > 0.9 && box.max.y - position.y < 2.5, `top at ${box.max.y}`);
  assert.ok(box.getCenter(new Vector3()).setY(position.y).distanceTo(position) < 0.7);
}

const isCity = (level) => path.basename(level) === 'city.throng';

test('a crowd that is too large for one file is refused', () => {
  assert.throws(() => run('throng', 'export', samples.find(isCity), '-o', scratch('city.glb')),
      /1 GB/);
});

for (const level of [...samples.filter((sample) => !isCity(sample)), ...cornerLevels()]) {
  test(`${path.basename(level)}: three.js plays the simulation's crowd`, async (context) => {
    const file = scratch('crowd.glb');
    run('throng', 'export', level, '-o', file, '--start', start, '--seconds', seconds);
    const {scene, animations} = await loadGltf(file);
    const nodes = scene.getObjectByName('Crowd').children;
    const mixer = new AnimationMixer(scene);
    const action = mixer.clipAction(animations[0]).setLoop(LoopOnce).play();
    action.clampWhenFinished = true;
    let worst = 0;
    let compared = 0;
    for (const [time, rows] of trajectoriesOf(level)) {
      // A hair later, because a key's time is rounded to a float.
      mixer.setTime(time - start + 1e-5);
      scene.updateMatrixWorld(true);
      const shown = nodes.filter(({scale}) => scale.x > 0);
      assert.equal(shown.length, rows.size, `people at ${time} s`);
      for (const node of shown) {
        const {position, yaw} = rows.get(node.userData.agent);
        worst = Math.max(worst, node.getWorldPosition(new Vector3()).distanceTo(position));
        const forward = node.getWorldDirection(new Vector3());
        assert.ok(Math.cos(Math.atan2(forward.x, forward.z) - MathUtils.degToRad(yaw)) > 0.999);
        ++compared;
      }
      checkBody(shown[0], rows.get(shown[0].userData.agent).position);
    }
    context.diagnostic(`${compared} positions, the worst ${(worst * 1000).toFixed(2)} mm off`);
    assert.ok(compared > 30 && worst < 0.01);
  });
}
