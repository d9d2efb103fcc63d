import { LuaScript } from '../../engine/lua/script';
import { LuaError } from '../../engine/lua/vm/lua';
import type { Problem, Program, SourceLocation } from '../compiler/program';
import { LuaMirror } from './lua-mirror';
import { explainExhaustion } from './exhaustion';
import { Run, type RunOptions } from './run';
import { MAX_FRAMES } from './stack';

/** A run of a Lua project. */
export class LuaRun extends Run {
  /** It is there from the moment that it starts to load. */
  script: LuaScript | undefined;

  constructor(private readonly options: RunOptions) {
    super(options);
  }

  /** `lua` is wasmoon's WebAssembly. */
  load({ entry }: Program, lua: WebAssembly.Module): void {
    this.simulation.load(() => {
      const script: LuaScript = new LuaScript(lua, (level, text, count) =>
        this.options.print(level, text, {
          traced: false,
          get values() {
            const mirror = new LuaMirror(script.lua);
            return Array.from({ length: count }, (_, i) => mirror.read(script.lua.at(i + 1)));
          },
        }),
      );
      return (this.script = script).load(entry);
    });
  }

  locate(): SourceLocation[] {
    return [];
  }

  here(): SourceLocation[] {
    return this.script?.here().slice(0, MAX_FRAMES) ?? [];
  }

  explain(thrown: unknown): Problem {
    const stack = thrown instanceof LuaError ? thrown.lines.slice(0, MAX_FRAMES) : [];
    return explainExhaustion({
      message: thrown instanceof Error ? thrown.message : String(thrown),
      stack,
    });
  }
}
