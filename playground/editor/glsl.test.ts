import { expect, test } from 'vitest';
import { ParsedFile } from './syntax';

test('a shader is highlighted as GLSL ES 3.00', () => {
  const file = new ParsedFile('a.frag', 'highp uint n = texture(image, mix(a, b, 0.5));');
  const words = (kind) => file.all(kind).map((node) => file.textOf(node));
  expect(['keyword', 'typeName', 'variableName.standard'].map(words)).toEqual([
    ['highp'],
    ['uint'],
    ['texture', 'mix'],
  ]);
});
