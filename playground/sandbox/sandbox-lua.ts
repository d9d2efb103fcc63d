// The sandbox's script for Lua projects. It has the whole engine, since the binding needs the very
// classes that the run uses.
import wasm from 'wasmoon/dist/glue.wasm';
import { EntityReader } from '../inspector/probe/entity-reader';
import { LuaRun } from '../runtime/lua-run';
import { takeRole } from './roles';

takeRole((options) => {
  const run = new LuaRun(options);
  return {
    run,
    objects: new EntityReader(run),
    load: async (program) => run.load(program, await WebAssembly.compile(wasm)),
  };
});
