import assert from 'node:assert/strict';
import path from 'node:path';
import test from 'node:test';

import {Box3, FloatType, Vector3} from 'three';
import {EXRLoader} from 'three/addons/loaders/EXRLoader.js';

import {bytesOf, cornerLevels, loadGltf, readJson, run, samples, scratch} from './support.js';

/** What each engine's glTF importer does to a point, in the order of THRONG_AXES. */
const importers = {
  gltf: ({x, y, z}) => [x, y, z],
  unity: ({x, y, z}) => [-x, y, z],
  unreal: ({x, y, z}) => [100 * x, 100 * z, 100 * y],
  godot: ({x, y, z}) => [x, y, z],
};

/** Every bone's matrix, as a shader would read them: between two rows of the texture. */
function poseIn(texture, clip, time) {
  const place = time / clip.duration * (clip.rows - 1);
  const first = Math.min(Math.floor(place), clip.rows - 2);
  // three.js puts an image's top row last.
  const [before, after] = [first, first + 1].map((row) => {
    const start = (texture.height - 1 - clip.firstRow - row) * texture.width * 4;
    return texture.data.subarray(start, start + texture.width * 4);
  });
  return before.map((number, index) => number + (after[index] - number) * (place - first));
}

function skin(pose, {point, bones, weights}) {
  const moved = [0, 0, 0];
  bones.forEach((bone, slot) => {
    for (const axis of [0, 1, 2]) {
      const [x, y, z, shift] = pose.slice(12 * bone + 4 * axis, 12 * bone + 4 * axis + 4);
      moved[axis] += weights[slot] * (x * point[0] + y * point[1] + z * point[2] + shift);
    }
  });
  return new Vector3(...moved);
}

async function verticesOf(file, importer) {
  const vertices = [];
  (await loadGltf(file)).scene.traverse(({isSkinnedMesh, geometry}) => {
    const {position, skinIndex, skinWeight} = isSkinnedMesh ? geometry.attributes : {};
    for (let index = 0; index < position?.count; index += 3) {
      const four = (attribute) => [0, 1, 2, 3].map((slot) => attribute.getComponent(index, slot));
      const point = importer(new Vector3().fromBufferAttribute(position, index));
      vertices.push({point, bones: four(skinIndex), weights: four(skinWeight)});
    }
  });
  return vertices;
}

async function compare(level, axes, context) {
  run('throng', 'export', level, '-o', scratch('b.json'), '--format', 'textures', '--axes', axes);
  const {characters, unitsPerMetre} = readJson(scratch('b.json'));
  const character = characters.find(({archetypes}) => archetypes.includes('person'));
  const texture =
      new EXRLoader().setDataType(FloatType).parse(bytesOf(scratch(character.texture)).buffer);
  assert.deepEqual([texture.width, texture.height], [character.width, character.height]);
  const vertices = await verticesOf(scratch(character.mesh), importers[axes]);

  const lines = run('print-poses', scratch('pack.throngpack'), Object.keys(importers).indexOf(axes));
  const poses = lines.trim().split('\n').map((line) => line.split(' ').map(Number));
  let worst = 0;
  for (const [clip, time, ...pose] of poses) {
    const sampled = poseIn(texture, character.clips[clip], time);
    for (const vertex of vertices) {
      const moved = skin(pose, vertex);
      worst = Math.max(worst, skin(sampled, vertex).distanceTo(moved) / unitsPerMetre);
      // A mesh that faced another way than its bones would be torn apart.
      assert.ok(moved.length() / unitsPerMetre < 4);
    }
  }
  context.diagnostic(`${axes}: ${poses.length} poses, the worst ${(worst * 1000).toFixed(2)} mm off`);
  assert.ok(poses.length >= 3 && vertices.length > 100 && worst < 0.001);
}

for (const level of cornerLevels()) {
  test(`${path.basename(level)}: bone textures skin as the runtime does`, async (context) => {
    run('throng', 'export', level, '-o', scratch('pack.throngpack'));
    for (const axes of Object.keys(importers)) {
      await compare(level, axes, context);
    }
  });
}

test('the meshes carry tints and features, and props follow their bones', async () => {
  const market = samples.find((level) => level.endsWith('market.throng'));
  run('throng', 'export', market, '-o', scratch('m.json'), '--format', 'textures');
  const {characters: [character], outfits} = readJson(scratch('m.json'));
  const codes = new Set();
  (await loadGltf(scratch(character.mesh))).scene.traverse(({geometry}) => {
    for (let index = 0; index < geometry?.attributes.uv1.count; ++index) {
      codes.add(geometry.attributes.uv1.getX(index));
    }
  });
  const distinct = (read) => [...new Set([...codes].map(read))].sort();
  assert.deepEqual(distinct((code) => code % 8).filter(Boolean), [1, 2, 3, 4, 5, 6, 7]);
  assert.deepEqual(new Set(distinct((code) => code >> 3)), new Set([0, 1, 2, 4, 8, 16, 32, 64, 128]));
  assert.ok(new Set(outfits.map(({tints}) => String(tints[1]))).size > 6);

  const hat = character.props.find(({name}) => name === 'hat');
  const socket = character.sockets.find(({name}) => name === hat.socket);
  const vertices = await verticesOf(scratch(hat.mesh), importers.gltf);
  assert.ok(vertices.every(({bones, weights}) => bones[0] === socket.bone && weights[0] === 1));
  const box = new Box3().setFromPoints(vertices.map(({point}) => new Vector3(...point)));
  const body = await verticesOf(scratch(character.mesh), importers.gltf);
  const crown = new Vector3(0, Math.max(...body.map(({point}) => point[1])), 0);
  assert.ok(box.min.y > socket.position[1] && box.distanceToPoint(crown) < 0.02);
});
