import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction, constants, createContext, Script } from 'node:vm';
import { Assets } from '../../engine/assets/assets';
import { importExtras } from '../../engine/assets/import-extras';
import type { InputEvent } from '../../engine/input/events';
import { loadBox2D, type Box2DModule } from '../../engine/physics/box2d';
import { compile } from '../compiler/compile';
import { CompileError, MODULE_PARAMETERS, type Problem } from '../compiler/program';
import { isLuaProject, type Project } from '../project/project';
import type { Print } from '../runtime/console';
import { engineExtrasOf } from '../runtime/extras';
import { hangMessage, HANG_SECONDS, type HangPhase } from '../runtime/hang';
import type { ModuleFunction } from '../runtime/modules';
import type { Run, RunOptions } from '../runtime/run';
import { ScriptRun } from '../runtime/script-run';
import { sourceUrl } from '../runtime/stack';
import { luaModule } from './lua-module';

/** Arming the time limit starts a thread, so it is armed once for all the ticks that fit in this. */
const BATCH_MS = 50;

/** What a worker has beyond the language itself, and that gives the same results anywhere. */
const SHARED_WITH_WORKERS = {
  structuredClone,
  TextEncoder,
  TextDecoder,
  URL,
  URLSearchParams,
  atob,
  btoa,
};

/** A script failed to compile, threw or hung. */
export class RunError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

let box2d: Promise<Box2DModule> | undefined;

function loadBox2DFromDisk(): Promise<Box2DModule> {
  const path = createRequire(import.meta.url).resolve('box2d-wasm/dist/umd/Box2D.wasm');
  return (box2d ??= loadBox2D(new Uint8Array(readFileSync(path)).buffer));
}

/** Runs a project in Node with no picture. It gets globals of its own, but this is not a sandbox. */
export class HeadlessRun {
  private constructor(readonly run: Run) {}

  static async start(project: Project, print: Print = () => {}): Promise<HeadlessRun> {
    const files = { ...project.files, ...project.assets };
    const assets = await Assets.load(files, engineExtrasOf(project), importExtras);
    const options = { ...project, box2d: await loadBox2DFromDisk(), assets, print };
    return new HeadlessRun(
      await (isLuaProject(project) ? startLua : startScript)(project, options),
    );
  }

  get tick(): number {
    return this.run.simulation.tick;
  }

  /** Runs this many ticks. `input` gives the events that a tick starts with. */
  advance(ticks: number, input: (tick: number) => InputEvent[] = () => []): void {
    const end = this.tick + ticks;
    while (this.tick < end) {
      const batchEnd = performance.now() + BATCH_MS;
      guarded(this.run, 'tick', () => {
        do this.run.simulation.step(input(this.tick + 1));
        while (this.tick < end && performance.now() < batchEnd);
      });
    }
  }

  hash(): string {
    return this.run.simulation.hash();
  }
}

function startScript(project: Project, options: RunOptions): Run {
  const scope = createContext(constants.DONT_CONTEXTIFY);
  Object.assign(scope, { self: scope, ...SHARED_WITH_WORKERS });
  const run = new ScriptRun({ ...options, scope });
  guarded(run, 'start', () => {
    const program = compile(project);
    const functions = Object.entries(program.modules).map(([file, { code }]) => {
      const options = { filename: sourceUrl(file), parsingContext: scope };
      return [file, compileFunction(code, MODULE_PARAMETERS, options) as ModuleFunction] as const;
    });
    run.load(program, new Map(functions));
  });
  return run;
}

async function startLua(project: Project, options: RunOptions): Promise<Run> {
  const { LuaRun } = await import('../runtime/lua-run');
  const run = new LuaRun(options);
  guarded(run, 'start', () => run.load(compile(project), luaModule()));
  return run;
}

const caller = new Script('work()');
const callerScope = createContext({});

function guarded(run: Run, phase: HangPhase, work: () => void): void {
  callerScope.work = work;
  try {
    const timeout = HANG_SECONDS[phase] * 1000 + BATCH_MS;
    caller.runInContext(callerScope, { timeout, displayErrors: false });
  } catch (error) {
    if (error instanceof CompileError) throw new RunError(error.problem);
    const hung = (error as { code?: unknown } | null)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw new RunError(hung ? { message: hangMessage(phase), stack: [] } : run.explain(error));
  }
}
