import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import {fileURLToPath} from 'node:url';

import validator from 'gltf-validator';
import {Texture} from 'three';
import {GLTFLoader} from 'three/addons/loaders/GLTFLoader.js';

const root = fileURLToPath(new URL('../..', import.meta.url));
const build = process.env.THRONG_BUILD ?? path.join(root, 'build');
const data = process.env.THRONG_TEST_DATA ?? path.join(root, '../shared/data');

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'throng-'));
process.on('exit', () => fs.rmSync(folder, {recursive: true}));

export const scratch = (name) => path.join(folder, name);
export const readJson = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));
export const bytesOf = (file) => new Uint8Array(fs.readFileSync(file));

export const samples = fs.readdirSync(path.join(root, 'resources/samples'))
    .map((name) => path.join(root, 'resources/samples', name));

export function run(program, ...words) {
  const options = {encoding: 'utf8', maxBuffer: 1 << 28, stdio: 'pipe'};
  return execFileSync(path.join(build, 'bin', program), words.map(String), options);
}

/** The scene "corner.throng" with the mannequin, and with each test character that is here. */
export function cornerLevels() {
  const corner = path.join(root, 'tests/scenes/corner.throng');
  const models = ['fox/Fox.glb', 'kaykit-knight/Knight.glb', 'quaternius-man/Male_Casual.fbx']
      .map((name) => path.join(data, 'characters', name))
      .filter(fs.existsSync);
  return [corner, ...models.map((file) => {
    const level = readJson(corner);
    delete level.objects.kiosk;
    level.objects.hero = {type: 'Character', file, height: 1.5};
    level.objects.person = {type: 'Archetype', character: 'hero'};
    const copy = scratch(`${path.parse(file).name}.throng`);
    fs.writeFileSync(copy, JSON.stringify(level));
    return copy;
  })];
}

/** Fails unless the Khronos validator finds no error, and then gives what three.js reads. */
export async function loadGltf(file) {
  const bytes = bytesOf(file);
  const {issues} = await validator.validateBytes(bytes, {maxIssues: 0});
  assert.deepEqual(issues.messages.filter(({severity}) => severity === 0).slice(0, 3), []);
  // Node cannot decode pictures.
  const blanks = {name: 'blanks', loadTexture: async () => new Texture()};
  return new GLTFLoader().register(() => blanks).parseAsync(bytes.buffer, '');
}
