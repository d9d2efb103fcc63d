import type { Assets } from '../assets/assets';
import { internal } from '../core/internal';
import type { Mix } from './mix';

/** The type of `an.audio`. */
export class Audio {
  /** @internal */
  readonly [internal] = { beginTick(): void {}, mix: (): Mix => ({ voices: [] }) };

  /** @internal */
  constructor(readonly assets: Assets) {}
}
