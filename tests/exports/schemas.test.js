import assert from 'node:assert/strict';
import path from 'node:path';
import test from 'node:test';

import Ajv from 'ajv/dist/2020.js';

import {readJson, run, samples, scratch} from './support.js';

const ajv = new Ajv({strict: false});
const checkerOf = (name) => ajv.compile(JSON.parse(run('throng', 'schema', '--of', name)));
const checkers = {
  level: checkerOf('level'),
  json: checkerOf('network'),
  textures: checkerOf('textures'),
};

function expectValid(check, document) {
  assert.ok(check(document), ajv.errorsText(check.errors));
  assert.ok(!check({...document, format: 'another'}));
}

for (const level of samples) {
  test(`${path.basename(level)} and its exports fit their schemas`, () => {
    expectValid(checkers.level, readJson(level));
    for (const format of ['json', 'textures']) {
      for (const axes of ['gltf', 'unreal']) {
        run('throng', 'export', level, '-o', scratch('x.json'), '--format', format, '--axes', axes);
        expectValid(checkers[format], readJson(scratch('x.json')));
      }
    }
  });
}
