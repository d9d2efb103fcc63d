import { an } from '../core/current';
import type { Script } from '../core/simulation';
import { START_OF_TIME, TICK_SECONDS } from '../core/time';
import { colors } from '../graphics/color';
import type { ScriptLine } from '../graphics/resources';
import { loop } from '../math/scalar';
import { bindAll } from './bindings';
import { LuaCompositor } from './layers/compositor';
import { Output } from './output';
import { PRELUDE } from './prelude';
import { Type } from './vm/c-api';
import { calendarCalls } from './vm/calendar';
import { Disk } from './vm/disk';
import { Lua, LuaError } from './vm/lua';
import { Machine } from './vm/machine';

/** The seed moves the clock on by up to about 30 years, so that seeding from it gives each run its own. */
const SEED_SECONDS = 1e9;

/** `count` is how many values on Lua's stack the line was made from. */
export type LuaPrint = (level: 'log' | 'warn' | 'error', text: string, count: number) => void;

/** A project's Lua, as the script of the current game. */
export class LuaScript implements Script {
  readonly lua: Lua;
  /** The globals that were there before the script. */
  readonly given = new Set<string>();
  readonly #disk: Disk;
  readonly #output: Output;
  readonly #compositor = new LuaCompositor(an.graphics);
  #quit = false;
  /** `os.exit` gets out by an error, which is no fault. */
  #exiting = false;

  /** Make it while the simulation loads. `module` is wasmoon's `glue.wasm`. */
  constructor(
    module: WebAssembly.Module,
    private readonly print: LuaPrint,
  ) {
    const engine = an;
    const start = START_OF_TIME + loop(engine.random.seed, SEED_SECONDS);
    const now = (): number => Math.floor((start + engine.time) * 1000);
    this.#output = new Output((level, text) => print(level, text, 0));
    this.#disk = new Disk(engine.assets, (stream, bytes) => this.#output.write(stream, bytes));
    this.lua = new Lua(
      new Machine(module, (machine) => ({
        ...this.#disk.systemCalls(machine),
        ...calendarCalls(machine, now),
        system: (command: number) => (command ? -1 : 0),
      })),
    );
    engine.graphics.compositor = this.#compositor;
    engine.configure({ background: colors.black });
  }

  /** Runs the main file. */
  load(entry: string): this {
    const { lua } = this;
    this.#enter(() => {
      const warn = (text: string): void => this.print('warn', text, 0);
      const enter = (work: () => void): void => this.#enter(work);
      bindAll(lua, { compositor: this.#compositor, disk: this.#disk, warn, enter });
      this.#bindExits();
      for (const [name, source] of Object.entries(PRELUDE)) lua.runOwn(name, source);
      lua.global('_G');
      lua.entries(lua.top, (name) => this.given.add(lua.string(name)));
      lua.call(() => lua.global('dofile'), [entry]);
    });
    return this;
  }

  update(): void {
    this.#callGlobal('update', [TICK_SECONDS]);
  }

  draw(): void {
    this.#callGlobal('draw', []);
  }

  /** The project's lines that are being run, innermost first. */
  here(): ScriptLine[] {
    return this.#ofProject(this.lua.lines());
  }

  #callGlobal(name: string, args: number[]): void {
    const { lua } = this;
    this.#enter(() => lua.global(name) !== Type.Nil && lua.call(lua.at(1), args));
  }

  #enter(work: () => void): void {
    if (this.#quit) return;
    try {
      this.lua.protect(work);
    } catch (error) {
      if (!this.#exiting) throw error instanceof LuaError ? this.#located(error) : error;
    } finally {
      this.#output.flush();
    }
  }

  #bindExits(): void {
    const { lua } = this;
    const quit = (): void => {
      if (!this.#quit) this.print('log', 'The game has quit.', 0);
      this.#quit = true;
      this.#compositor.freeze();
      an.physics.setEnabled(false);
      an.audio.stop();
      an.audio.stopMusic();
    };
    const print = (): void => {
      const texts = Array.from({ length: lua.top }, (_, i) => lua.shown(i + 1));
      this.print('log', this.#output.takeUnfinished() + texts.join('\t'), texts.length);
    };
    const exit = (): never => {
      quit();
      this.#exiting = true;
      throw new Error('the game has quit');
    };
    lua.define({ print, engine_quit: quit });
    lua.define({ exit, clock: () => an.time }, 'os');
  }

  /** Moves the place that starts a message to the top of its lines: `error(message, 2)` blames the caller. */
  #located({ message, lines }: LuaError): LuaError {
    const own = this.#ofProject(lines);
    for (;;) {
      const [place = '', name = '', line] =
        /^([^\n]*?\.lua|anchor\.\w+):(\d+): /.exec(message) ?? [];
      const file = this.#disk.nameOf(name.startsWith('...') ? this.#endingIn(name.slice(3)) : name);
      if (!this.#disk.has(file) && !name.startsWith('anchor.')) return new LuaError(message, own);
      message = message.slice(place.length);
      if (!this.#disk.has(file)) continue;
      const at = own.findIndex((each) => each.file === file && each.line === Number(line));
      if (at < 0) own.unshift({ file, line: Number(line) });
      else own.splice(0, at);
    }
  }

  /** Lua cuts a long name short at its start. */
  #endingIn(end: string): string {
    return an.assets.names.find((name) => name.endsWith(end)) ?? end;
  }

  #ofProject(lines: ScriptLine[]): ScriptLine[] {
    return lines
      .filter(({ file }) => this.#disk.has(file))
      .map(({ file, line }) => ({ file: this.#disk.nameOf(file), line }));
  }
}
