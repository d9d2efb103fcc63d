import { Hasher, type HasherState } from '../core/hash';
import { argumentCountOf, ImageForm, Op, opOf } from './commands';
import type { Frame, LayerFrame, Pass } from './frame';
import { hashResource, type ImageResource, type Resource } from './resources';

/** Finishes a tick's hash with what it drew. So a kept frame can give its hash long afterwards. */
export function hashFrame(start: HasherState, { layers, passes }: Frame): string {
  const hasher = new Hasher(start);
  for (const layer of layers) hashLayer(hasher, layer);
  for (const pass of passes) {
    hasher.string(pass.type);
    hasher.string(layers[pass.layer].name);
    for (const value of numbersOf(pass)) hasher.number(value);
    if ('call' in pass && pass.call) hasher.string(JSON.stringify(pass.call));
  }
  return hasher.digest();
}

function hashLayer(hasher: Hasher, { name, values, strings, resources, calls }: LayerFrame): void {
  hasher.string(name);
  for (let at = 0; at < values.length;) {
    const op = opOf(values[at]);
    const end = at + 1 + argumentCountOf(values[at]);
    hasher.string(Op[op]);
    const first = ++at;
    if (op === Op.text) hasher.string(strings[values[at++]]);
    while (at < end) hasher.number(values[at++]);
    if (op !== Op.image) continue;
    for (const value of leftOff(end - first, resources[values[first]])) hasher.number(value);
  }
  for (const resource of resources) hashResource(hasher, resource);
  for (const call of calls) hasher.string(JSON.stringify(call));
}

/** The arguments that an image command of this form leaves off. The hash is of values, however they are packed. */
export function leftOff(form: ImageForm, image: Resource): number[] {
  const { width, height } = image as ImageResource;
  return [1, 1, 0xffffffff, 0, 0, 0, width, height].slice(form - ImageForm.Turned);
}

function numbersOf(pass: Pass): readonly number[] {
  if (pass.type === 'render') return [Number(pass.clear), ...(pass.view ?? [])];
  if (pass.type === 'drawFrom') return [pass.source, Number(pass.additive)];
  return pass.type === 'draw' ? [pass.x, pass.y] : [];
}
