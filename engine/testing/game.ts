import { readFileSync } from 'node:fs';
import { Simulation } from '../core/simulation';
import { loadBox2D } from '../physics/box2d';

const wasm = readFileSync('node_modules/box2d-wasm/dist/umd/Box2D.wasm');
export const box2d = await loadBox2D(new Uint8Array(wasm).buffer);

/** Starts a simulation and makes it `an`. */
export function newGame(script = () => {}, options = {}) {
  const simulation = new Simulation({ box2d, ...options });
  simulation.load(script);
  const run = (ticks: number) => {
    for (let i = 0; i < ticks; i++) simulation.step();
  };
  return { simulation, run };
}
