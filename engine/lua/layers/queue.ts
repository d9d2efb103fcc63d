import { argumentCountOf, NONE, Op, opOf } from '../../graphics/commands';
import type { Pass, ShaderCall } from '../../graphics/frame';
import type { Commands, LayerState } from '../../graphics/layer-state';

/** The length of the command that each stretch opens with. */
const OPENING = 2;

/** One layer's commands as the original has them: they wait until they are rendered, shaders among them. */
export class Queue {
  /** Shaders to apply, each when the commands up to `at` have been drawn. */
  #effects: { at: number; call: ShaderCall }[] = [];
  /** The blend mode where the waiting commands begin. */
  #additive = false;

  constructor(private readonly layer: LayerState) {
    this.#open();
  }

  /** How much is waiting. */
  get size(): number {
    const { list, renderedTo } = this.layer;
    return list.length - renderedTo - OPENING + this.#effects.length;
  }

  addEffect(call: ShaderCall): void {
    this.#effects.push({ at: this.layer.list.length, call });
  }

  /** The passes that draw what is waiting, through a draw shader if there is one. */
  take(shading: ShaderCall | undefined): Pass[] {
    if (this.size === 0) return [];
    const { index: layer, list, renderedTo } = this.layer;
    if (shading) list.values[renderedTo + 1] = list.calls.push(shading) - 1;
    const passes: Pass[] = [];
    let from = renderedTo + OPENING;
    for (const { at, call } of [...this.#effects, { at: list.length, call: undefined }]) {
      if (at > from) passes.push({ type: 'render', layer, from, to: at, clear: false });
      if (call) passes.push({ type: 'applyShader', layer, call });
      from = at;
    }
    this.#effects = [];
    this.#open();
    return passes;
  }

  /** Forgets what has been rendered, and unless `keepsWaiting` all the rest. */
  restart(keepsWaiting: boolean): void {
    const { layer } = this;
    const { list } = layer;
    const from = layer.renderedTo + OPENING;
    const kept = keepsWaiting && this.size > 0;
    const waiting = kept ? layer.commands(from) : undefined;
    const additive = waiting ? this.#additive : layer.additive;
    list.clear();
    layer.depth = 0;
    if (additive) list.add(Op.blend, 1, 1);
    this.#open(additive);
    if (!waiting) return void (this.#effects = []);
    for (const effect of this.#effects) effect.at += list.length - from;
    this.#requeue(waiting);
  }

  /** The draw shader is the one that is set at rendering, so its command is filled in then. */
  #open(additive = this.layer.additive): void {
    this.#additive = additive;
    this.layer.renderedTo = this.layer.list.length;
    this.layer.list.add(Op.shader, 1, NONE);
  }

  #requeue({ values, strings, calls, resources }: Commands): void {
    const { layer } = this;
    const { list } = layer;
    // Only what is still used is listed again, or a texture made in each frame would pile up.
    const relisted = (index: number): number => list.indexOf(resources[index]);
    const renewed = (call: ShaderCall): ShaderCall => {
      const textures = Object.entries(call.textures).map(([name, index]) => [
        name,
        index === undefined ? index : relisted(index),
      ]);
      return { ...call, shader: relisted(call.shader), textures: Object.fromEntries(textures) };
    };
    for (const effect of this.#effects) effect.call = renewed(effect.call);
    for (let at = 0; at < values.length; at += 1 + argumentCountOf(values[at])) {
      const count = argumentCountOf(values[at]);
      const op = opOf(values[at]);
      // Its push went with what was rendered.
      if (op === Op.pop && layer.depth === 0) {
        for (const effect of this.#effects) if (effect.at > list.length) effect.at--;
        continue;
      }
      layer.depth += Number(op === Op.push) - Number(op === Op.pop);
      const to = list.begin(op, count);
      const first = values[at + 1];
      list.values.set(values.subarray(at + 1, at + 1 + count), to);
      if (op === Op.text) list.values[to] = list.addString(strings[first]);
      if (op === Op.shader && first !== NONE)
        list.values[to] = list.calls.push(renewed(calls[first])) - 1;
      if (op === Op.image || op === Op.glyph) list.values[to] = relisted(first);
    }
  }
}
