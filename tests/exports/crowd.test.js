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

test('people share their vertices, keys are thinned, and nobody rests at a scale of 0', () => {
  const file = scratch('long.glb');
  run('throng', 'export', samples.find((level) => level.endsWith('market.throng')), '-o', file,
      '--seconds', 20);
  const bytes = fs.readFileSync(file);
  const {nodes, meshes, accessors, animations: [{channels, samplers}]} =
      JSON.parse(bytes.subarray(20, 20 + bytes.readUInt32LE(12)));
  const people = nodes.filter(({name}) => /^Agent/.test(name));
  assert.ok(people.length > 100 && people.every(({scale}) => !scale?.includes(0)));
  const shapes = new Set(meshes.flatMap(({primitives}) => primitives)
      .flatMap(({attributes}) => [attributes.POSITION, attributes.COLOR_0]));
  assert.ok(shapes.size < people.length / 2, `${shapes.size} lists of vertices`);
  const turns = channels.filter(({target}) => target.path === 'rotation')
      .map(({sampler}) => accessors[samplers[sampler].input]);
  const sum = (numbers) => numbers.reduce((total, number) => total + number);
  const ticks = sum(turns.map(({min, max}) => 30 * (max[0] - min[0])));
  assert.ok(sum(turns.map(({count}) => count)) < ticks / 2);
});

test('the level is valid glTF, alone and with its crowd', async () => {
  const market = samples.find((level) => level.endsWith('market.throng'));
  const sizes = [];
  for (const words of [['--format', 'level'], ['--with-level', '--seconds', 0.1]]) {
    run('throng', 'export', market, '-o', scratch('level.glb'), ...words);
    const level = (await loadGltf(scratch('level.glb'))).scene.getObjectByName('Level');
    sizes.push(new Box3().setFromObject(level).getSize(new Vector3()));
  }
  assert.ok(sizes[0].x > 20 && sizes[0].equals(sizes[1]));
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
