import type { ExtraName } from '../../engine/assets/extras';
import type { TuningValue } from '../../engine/input/events';
import type { PanelControl } from '../../engine/ui/panel';
import type { CompileOutcome } from '../compiler/outcome';
import type { Problem, Program } from '../compiler/program';
import type { Watch } from '../inspector/probe/watch';
import { checkProject, type Project } from '../project/project';
import { extrasOf } from '../runtime/extras';
import type { RunEvent, RunSpec, SoundState } from '../sandbox/protocol';
import type { Sandbox, SandboxEvent } from '../sandbox/sandbox';
import { Trials, type Trial } from './trials';
import { changesFor, CLEARED, initialView, stopped, UNINSPECTED, type PlayerView } from './view';

/** Each sandbox holds a WebGL context and two workers, so those long out of view are given up. */
const MAX_SANDBOXES = 6;
/** The players that hold a sandbox, least recently seen first. */
const holders = new Set<Player>();

export interface PlayerHost {
  openSandbox(onEvent: (event: SandboxEvent) => void): Sandbox;
  compile(files: Project['files']): Promise<CompileOutcome>;
  downloadExtras(names: ExtraName[]): Promise<RunSpec['extras']>;
  /** A run waits for this, so that the work is saved before it can crash anything. */
  beforeRun?(): Promise<void> | undefined;
  /** The reader pressed Escape in the game. */
  onLeave(): void;
}

export interface PlayerOptions {
  project: Project;
  /** The project's code, if it was compiled ahead of time. */
  program?: Program;
  /** Whether it starts by itself on coming into view. */
  autoplay: boolean;
}

/** Runs one project: it plays while the reader wants it to and can see it. It is a Svelte store. */
export class Player {
  #view: PlayerView;
  #program: Program | undefined;
  #sandbox: Sandbox | undefined;
  /** Runs and trials are numbered, so that late news of an earlier one is ignored. */
  #lastRun = 0;
  #run = 0;
  readonly #trials = new Trials({
    prepare: () => this.#prepare(),
    nextRun: () => ++this.#lastRun,
    playing: () => this.#playing,
    send: (message) => this.#sandbox?.send(message),
    onFailed: (heldBack) => this.#update({ heldBack }),
    onProven: (trial) => this.#adopt(trial),
  });
  #wanted: boolean;
  #visible = false;
  #watch: Watch | undefined;
  /** Each control's value in the code, when a run first reported it. */
  readonly #declared = new Map<string, { run: number; initial: TuningValue }>();
  readonly #listeners = new Set<(view: PlayerView) => void>();

  constructor(
    private readonly host: PlayerHost,
    { project, program, autoplay }: PlayerOptions,
  ) {
    this.#view = initialView(project);
    this.#program = program;
    this.#wanted = autoplay;
  }

  get view(): PlayerView {
    return this.#view;
  }

  subscribe(listener: (view: PlayerView) => void): () => void {
    this.#listeners.add(listener);
    listener(this.#view);
    return () => void this.#listeners.delete(listener);
  }

  /** Carries on with a live run of the same code, and otherwise starts the code as it now is. */
  run(): void {
    this.#wakeSound();
    const { state, starting, edited } = this.#view;
    const live = starting || state === 'running' || state === 'paused';
    if (edited || !live) return this.restart();
    this.#wanted = true;
    this.#update({ heldBack: undefined });
    this.#sendPlaying();
  }

  pause(): void {
    this.#wanted = false;
    this.#sendPlaying();
  }

  restart(): void {
    this.#wakeSound();
    this.#wanted = true;
    void this.#start();
  }

  /** Unmuting is an interaction too, so it lets a game be heard that the reader has not touched. */
  setMuted(muted: boolean): void {
    this.#setSound(muted ? 'muted' : 'on');
  }

  focus(): void {
    this.#wakeSound();
    this.#sandbox?.send({ type: 'focus' });
  }

  setVisible(visible: boolean): void {
    this.#visible = visible;
    if (visible && holders.delete(this)) holders.add(this);
    this.#sendPlaying();
    this.#startIfDue();
  }

  editFile(name: string, text: string): void {
    const { project } = this.#view;
    this.setProject({ ...project, files: { ...project.files, [name]: text } });
  }

  /** Changes the project. A live run takes its tuning, and otherwise carries on as it was. */
  setProject(project: Project): void {
    const { project: before, edited } = this.#view;
    const isNewCode = project.files !== before.files;
    if (isNewCode) this.#program = undefined;
    const heldBack = isNewCode ? undefined : this.#view.heldBack;
    this.#update({ project, heldBack, edited: edited || runsDiffer(project, before) });
    this.#sendTuning(before.tuning);
  }

  /** Runs the code as it now is, unless it is broken: then the last good run carries on. */
  tryEdits(): void {
    this.#trials.request();
  }

  setControl(control: PanelControl, value: TuningValue): void {
    this.#wakeSound();
    const { name } = control;
    const moved = 'initial' in control && value !== control.initial;
    this.#retune([name], moved ? { [name]: value } : {});
    this.#sandbox?.send({ type: 'input', event: { type: 'tune', name, value } });
  }

  pushButton(name: string): void {
    this.#wakeSound();
    this.#sandbox?.send({ type: 'input', event: { type: 'push', name } });
  }

  clearConsole(): void {
    this.#update({ lines: [] });
  }

  /** Has this run and later ones report on themselves. */
  watch(watch: Watch | undefined): void {
    this.#watch = watch;
    this.#sandbox?.send({ type: 'watch', watch });
  }

  dispose(): void {
    this.#listeners.clear();
    this.#release();
  }

  get #playing(): boolean {
    return this.#wanted && this.#visible;
  }

  #sendPlaying(): void {
    this.#sandbox?.send({ type: 'play', playing: this.#playing });
  }

  /** Tells the run, which has `known`, how the project's tuning differs from that. */
  #sendTuning(known: Project['tuning']): void {
    const [before, now] = [known, this.#view.project.tuning].map(
      (each) => new Map(Object.entries(each)),
    );
    for (const name of new Set([...before.keys(), ...now.keys()])) {
      const value = now.get(name);
      if (value === before.get(name)) continue;
      this.#sandbox?.send({ type: 'input', event: { type: 'tune', name, value } });
    }
  }

  /** The reader has done something to this game. */
  #wakeSound(): void {
    if (this.#view.sound === 'asleep') this.#setSound('on');
  }

  #setSound(sound: SoundState): void {
    this.#update({ sound });
    this.#sandbox?.send({ type: 'sound', state: sound });
  }

  #startIfDue(): void {
    if (this.#playing && this.#view.state === 'idle' && !this.#view.starting) void this.#start();
  }

  async #start(): Promise<void> {
    const run = (this.#run = ++this.#lastRun);
    this.#trials.cancel();
    this.#sandbox?.send({ type: 'stop' });
    this.#update({
      ...CLEARED,
      ...UNINSPECTED,
      starting: true,
      edited: false,
      lines: [],
      readouts: [],
    });
    const outcome = await this.#prepare();
    if (run !== this.#run) return;
    if ('problem' in outcome) return this.#update(stopped('error', outcome.problem));
    const spec = { ...outcome.spec, tuning: this.#view.project.tuning };
    this.#sandbox?.send({ type: 'start', run, spec, playing: this.#playing });
  }

  /** Puts a trial in the run's place, unless it ran with a control that its own code overrules. */
  #adopt({ run, spec, view }: Trial): boolean {
    const overruled = this.#overruled(view.controls, run);
    if (overruled.length > 0) {
      this.#retune(overruled, {});
      return false;
    }
    const playing = this.#playing;
    const { tick, hash, lines, controls, readouts, claims } = view;
    this.#run = run;
    this.#sandbox?.send({ type: 'adopt', run, playing });
    this.#sendTuning(spec.tuning);
    this.#update({
      ...CLEARED,
      ...{ tick, lines, controls, readouts, claims },
      ...(playing ? { state: 'running' } : { state: 'paused', hash }),
      edited: runsDiffer(spec, this.#view.project),
    });
    return true;
  }

  async #prepare(): Promise<{ spec: RunSpec } | { problem: Problem }> {
    const { project } = this.#view;
    // Opened first, so that the engine and the compiler download side by side.
    this.#sandbox ??= this.#openSandbox();
    try {
      checkProject(project);
      const [outcome, extras] = await Promise.all([
        this.#program ? { program: this.#program } : this.host.compile(project.files),
        this.host.downloadExtras(extrasOf(project)),
        this.host.beforeRun?.(),
      ]);
      if ('problem' in outcome) return outcome;
      const { program } = outcome;
      const { files, assets, seed, tuning } = project;
      if (files === this.#view.project.files) this.#program = program;
      return { spec: { program, extras, files, assets, seed, tuning } };
    } catch (error) {
      return { problem: { message: (error as Error).message, stack: [] } };
    }
  }

  #openSandbox(): Sandbox {
    for (const other of holders) {
      if (holders.size >= MAX_SANDBOXES && !other.#visible) other.#release();
    }
    holders.add(this);
    const sandbox = this.host.openSandbox((event) => this.#onSandboxEvent(event));
    sandbox.send({ type: 'sound', state: this.#view.sound });
    if (this.#watch) sandbox.send({ type: 'watch', watch: this.#watch });
    return sandbox;
  }

  #release(): void {
    this.#run = ++this.#lastRun;
    this.#trials.cancel();
    holders.delete(this);
    this.#sandbox?.destroy();
    this.#sandbox = undefined;
    this.#update({ ...(this.#view.problem ? {} : CLEARED), focused: false });
  }

  #onSandboxEvent(event: SandboxEvent): void {
    if (event.type === 'run' && event.run === this.#run) this.#onRunEvent(event.event);
    else if (event.type === 'run') this.#trials.receive(event.run, event.event);
    if (event.type === 'focus') this.#update({ focused: event.focused });
    if (event.type === 'drawing') this.#update({ drawing: event.stats });
    if (event.type === 'touched') this.#wakeSound();
    if (event.type === 'leave') this.host.onLeave();
    // With no edits waiting, those keys are the game's.
    if (event.type === 'rerun' && this.#view.edited) this.restart();
    if (event.type === 'failed') {
      this.#release();
      this.#update(stopped('error', { message: event.message, stack: [] }));
    }
  }

  #onRunEvent(event: RunEvent): void {
    const overruled = event.type === 'controls' ? this.#overruled(event.controls, this.#run) : [];
    this.#update(changesFor(event, this.#view));
    if (overruled.length === 0) return;
    this.#retune(overruled, {});
    void this.#start();
  }

  /** Controls that the reader moved, and whose value in the code they then changed: the edit wins. */
  #overruled(controls: PanelControl[], run: number): string[] {
    const overruled: string[] = [];
    for (const control of controls) {
      const { name } = control;
      const before = this.#declared.get(name);
      if (control.kind === 'button' || before?.run === run) continue;
      this.#declared.set(name, { run, initial: control.initial });
      const moved = Object.hasOwn(this.#view.project.tuning, name);
      if (moved && before && before.initial !== control.initial) overruled.push(name);
    }
    return overruled;
  }

  #retune(dropped: string[], added: Project['tuning']): void {
    const { project } = this.#view;
    const kept = Object.entries(project.tuning).filter(([name]) => !dropped.includes(name));
    this.#update({ project: { ...project, tuning: { ...Object.fromEntries(kept), ...added } } });
  }

  #update(changes: Partial<PlayerView>): void {
    this.#view = { ...this.#view, ...changes };
    for (const listener of this.#listeners) listener(this.#view);
  }
}

function runsDiffer(a: Omit<Project, 'title'>, b: Project): boolean {
  return a.files !== b.files || a.assets !== b.assets || a.seed !== b.seed;
}
