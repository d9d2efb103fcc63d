// Runs in the browser: one of the simulation's workloads, with nothing drawn.
import { colliders } from '../../engine/bench/simulation/colliders';
import { kill, killTangled, timers } from '../../engine/bench/simulation/crowds';
import { direct } from '../../engine/bench/simulation/direct';
import type { Workload } from '../../engine/bench/simulation/workload';
import type { Box2DModule } from '../../engine/physics/box2d';

/** box2d-wasm's own script, since a bundle keeps only the bindings that the engine uses. */
declare const Box2D: (options: { wasmBinary: Uint8Array }) => Promise<Box2DModule>;

const WORKLOADS = { colliders, direct, timers, kill, killTangled };
export type WorkloadName = keyof typeof WORKLOADS;

let workload: Workload;

const simulation = {
  async load(setUp: { name: WorkloadName; count: number; wasm: Uint8Array }): Promise<void> {
    workload = WORKLOADS[setUp.name](await Box2D({ wasmBinary: setUp.wasm }), setUp.count);
  },

  /** At each stamp Chromium reports its clocks, which are far finer than `performance.now`. */
  sample(): void {
    workload.prepare?.();
    console.timeStamp('start');
    workload.run();
    console.timeStamp('end');
  },
};

export type SimulationPage = typeof simulation;
Object.assign(globalThis, { simulation });
