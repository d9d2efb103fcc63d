// Runs in the browser: one of the simulation's workloads, with nothing drawn.
import { colliders } from '../../engine/bench/simulation/colliders';
import { kill, killTangled, timers } from '../../engine/bench/simulation/crowds';
import { direct } from '../../engine/bench/simulation/direct';
import type { Workload } from '../../engine/bench/simulation/workload';
import { loadBox2D } from '../../engine/physics/box2d';

const WORKLOADS = { colliders, direct, timers, kill, killTangled };
export type WorkloadName = keyof typeof WORKLOADS;

let workload: Workload;

const simulation = {
  async load(setUp: { name: WorkloadName; count: number; wasm: Uint8Array }): Promise<void> {
    workload = WORKLOADS[setUp.name](await loadBox2D(setUp.wasm.slice().buffer), setUp.count);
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
