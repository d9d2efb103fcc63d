import { TICKS_PER_FRAME } from '../../engine/core/time';
import type { TuningValue } from '../../engine/input/events';
import type { PanelControl } from '../../engine/ui/panel';
import type { CompileOutcome } from '../compiler/outcome';
import type { Problem, Program } from '../compiler/program';
import type { Watch } from '../inspector/probe/watch';
import { checkProject, type Project } from '../project/project';
import { noteRecordedWith, runsDiffer } from '../replay/provenance';
import { extrasOf, type ExtraName } from '../runtime/extras';
import { CRASH_MESSAGE } from '../runtime/hang';
import type { Origin, RunEvent, RunSpec, SoundState } from '../sandbox/protocol';
import type { Sandbox, SandboxEvent } from '../sandbox/sandbox';
import { giveUpSandbox, noteVisible, takeSandbox, type Holder } from './holders';
import { Past, SHORTEST_PAST } from './past';
import { Timeline } from './timeline';
import { Trials, type Trial } from './trials';
import { movesBetween, Tuner, without } from './tuner';
import { changesFor, CLEARED, initialView, stopped, UNINSPECTED, type PlayerView } from './view';

/** What edited code must get through before it replaces a game that is playing. */
const TRIAL_TICKS = 4 * TICKS_PER_FRAME;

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
    origin: () =>
      this.#origin(
        this.#past.edited || this.#keepsPast,
        this.#wanted ? TRIAL_TICKS : TICKS_PER_FRAME,
      ),
    send: (message) => this.#sandbox?.send(message),
    onProgress: (rewriting) => this.#update({ rewriting }),
    onFailed: (problem) => this.#holdBack(problem),
    onProven: (trial) => this.#adopt(trial),
  });
  readonly timeline = new Timeline({
    view: () => this.#view,
    update: (changes) => this.#update(changes),
    send: (message) => this.#sandbox?.send(message),
    want: (playing) => this.#want(playing),
    caughtUp: () => this.#caughtUp(),
    focus: () => this.focus(),
  });
  readonly #tuner = new Tuner();
  readonly #past: Past;
  /** A shared moment is shown without being asked for, since nothing in it moves. */
  #showsMoment: boolean;
  #wanted: boolean;
  readonly #holder: Holder = { visible: false, release: () => this.#release() };
  #watch: Watch | undefined;
  readonly #listeners = new Set<(view: PlayerView) => void>();

  constructor(
    private readonly host: PlayerHost,
    { project, program, autoplay }: PlayerOptions,
  ) {
    this.#view = initialView(project);
    this.#program = program;
    const { replay } = project;
    if (replay) noteRecordedWith(replay, project);
    this.#past = new Past(project);
    this.#showsMoment = replay?.moment !== undefined;
    this.#wanted = autoplay && replay?.moment === undefined;
  }

  get view(): PlayerView {
    return this.#view;
  }

  subscribe(listener: (view: PlayerView) => void): () => void {
    this.#listeners.add(listener);
    listener(this.#view);
    return () => void this.#listeners.delete(listener);
  }

  /** Carries on with a live run of the same code, and otherwise runs the code as it now is. */
  run(): void {
    this.#wakeSound();
    const { state, starting, edited, source, tick, length, seeking } = this.#view;
    if (this.#view.graphics) return this.restart();
    if (edited) return this.runEdits();
    if (state === 'idle' && !starting) return this.#startPlaying(false);
    const broke = !starting && !seeking && (state === 'error' || state === 'hung');
    // Only Restart gives up the recording of an error.
    if (broke && length === 0 && this.#past.owed) return this.#startPlaying(true);
    if (broke && (state === 'hung' || length < SHORTEST_PAST)) return this.restart();
    if (broke || (source === 'shared' && (seeking?.to ?? tick) >= length)) this.timeline.seek(0);
    this.#update({ heldBack: undefined });
    this.#want(true);
  }

  pause(): void {
    this.#want(false);
  }

  /** Keeps it from starting by itself, even to show the moment that a link was shared at. */
  waitForRun(reason: string): void {
    this.#wanted = this.#showsMoment = false;
    this.#update({ problem: { message: reason, stack: [] } });
  }

  /** Starts a run with nothing recorded. */
  restart(): void {
    this.#past.replayFrom = undefined;
    this.#startPlaying(false);
  }

  /** Plays the code as it now is: from the same moment if the past is kept, and otherwise afresh. */
  runEdits(): void {
    const { edited, length } = this.#view;
    if (edited && this.#keepsPast) this.#startPlaying(true);
    else if (edited && length === 0) this.#startPlaying(false);
    else this.restart();
  }

  /** Plays the project's replay from its start. */
  watchReplay(): void {
    this.#past.replayFrom = 0;
    this.#startPlaying(false);
  }

  setCarriesOn(carriesOn: boolean): void {
    this.#update({ carriesOn });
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
    noteVisible(this.#holder, visible);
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
    if (project.replay) noteRecordedWith(project.replay, project);
    const heldBack = isNewCode ? undefined : this.#view.heldBack;
    this.#update({ project, heldBack, edited: edited || runsDiffer(project, before) });
    this.#moveControls(movesBetween(before.tuning, project.tuning));
  }

  /** Runs the code as it now is, unless it is broken: then the last good run carries on. */
  tryEdits(): void {
    this.#past.edited = this.#keepsPast;
    if (this.#past.edited) this.#update({ rewriting: this.#view.rewriting ?? 0 });
    this.#trials.request();
  }

  setControl(control: PanelControl, value: TuningValue): void {
    this.#wakeSound();
    const { name } = control;
    const moved = 'initial' in control && value !== control.initial;
    this.#retune([name], moved ? { [name]: value } : {});
    this.#moveControls([[name, moved ? value : undefined]]);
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
    return this.#wanted && this.#holder.visible && !this.#view.graphics;
  }

  get #keepsPast(): boolean {
    return this.#isRewriting || this.#past.isKept(this.#view, this.#wanted);
  }

  get #isRewriting(): boolean {
    return this.#past.edited && this.#trials.busy;
  }

  /** Waits until the run on stage has all of the reader's changes. */
  #caughtUp(): Promise<void> {
    return new Promise((resolve) => {
      const check = ({ starting, rewriting }: PlayerView): void => {
        if (starting || rewriting !== undefined || this.#trials.busy) return;
        this.#listeners.delete(check);
        resolve();
      };
      this.subscribe(check);
    });
  }

  #origin(keepsPast: boolean, ticks: number): Origin {
    if (keepsPast) return { type: 'past', pinned: [...this.#tuner.pinned] };
    return this.#past.originOf(this.#view.project, ticks);
  }

  #want(playing: boolean): void {
    this.#wanted = playing;
    this.#sendPlaying();
  }

  #sendPlaying(): void {
    this.#sandbox?.send({ type: 'play', playing: this.#playing });
  }

  /** A move in the present is input, and is recorded. One in the past holds from the start of the run. */
  #moveControls(moves: [name: string, value: TuningValue | undefined][]): void {
    // A rewrite that is under way would strip its controls' moves from the recording.
    const isPinned = this.#isRewriting && moves.some(([name]) => this.#tuner.pinned.has(name));
    if (isPinned || (moves.length > 0 && this.#past.isVisited(this.#view, this.#wanted))) {
      this.#pin(moves.map(([name]) => name));
      return this.tryEdits();
    }
    for (const [name, value] of moves)
      this.#sandbox?.send({ type: 'input', event: { type: 'tune', name, value } });
  }

  #pin(names: string[]): void {
    for (const name of names) this.#tuner.pinned.add(name);
    const { recordedTuning, project } = this.#view;
    if (recordedTuning)
      this.#update({ recordedTuning: this.#tuner.withPins(recordedTuning, project.tuning) });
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
    const { state, starting } = this.#view;
    const isDue = this.#holder.visible && (this.#wanted || this.#showsMoment);
    if (isDue && state === 'idle' && !starting) void this.#start(false);
  }

  #startPlaying(keepsPast: boolean): void {
    // Only a new frame has a new canvas and renderer.
    if (this.#view.graphics) this.#release();
    this.#wakeSound();
    this.#wanted = true;
    void this.#start(keepsPast);
  }

  async #start(keepsPast: boolean): Promise<void> {
    const run = this.#leaveRun();
    this.#past.owed = keepsPast;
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
    const origin = this.#origin(keepsPast, TICKS_PER_FRAME);
    this.#tuner.pinned.clear();
    this.#sandbox?.send({ type: 'start', run, spec, origin, playing: this.#playing });
  }

  /** Stops listening to the run and its trials, and gives the number of the next. */
  #leaveRun(): number {
    this.#trials.cancel();
    this.timeline.leaveRun();
    return (this.#run = ++this.#lastRun);
  }

  /** Code that breaks is kept off the stage, but a control that breaks a run shows its error. */
  #holdBack(problem: Problem): void {
    const { edited } = this.#view;
    if (!edited && this.#tuner.pinned.size > 0 && this.#past.edited) void this.#start(true);
    else this.#update({ heldBack: problem, rewriting: undefined });
  }

  /** Puts a trial in the run's place, unless it ran with a control that its own code overrules. */
  #adopt({ run, spec, origin, view }: Trial): boolean {
    if (this.#overrule(view.controls, run)) return false;
    const keepsPast = origin.type === 'past';
    // The reader is at the editor, so a mended run waits for them at the moment that it broke.
    if (keepsPast && this.#view.problem) this.#wanted = false;
    const playing = this.#playing;
    const { tick, length, lines, controls, readouts, claims } = view;
    const { state, hash, problem, source, recordedTuning, project } = this.#view;
    const moves = movesBetween(spec.tuning, project.tuning);
    const { pinned } = this.#tuner;
    for (const name of keepsPast ? origin.pinned : [...pinned])
      if (!moves.some(([moved]) => moved === name)) pinned.delete(name);
    this.#run = run;
    this.timeline.leaveRun();
    this.#sandbox?.send({ type: 'adopt', run, playing });
    this.#update({
      ...CLEARED,
      ...{ lines, controls, readouts, claims },
      ...(keepsPast
        ? { tick: this.#view.tick, length: this.#view.length, source, recordedTuning }
        : { tick, length }),
      // A paused player changes when its new picture is up.
      ...(playing ? { state: 'running' } : { state, hash, problem, rewriting: 1 }),
      starting: !playing && state === 'idle',
      edited: runsDiffer(spec, project),
    });
    // A run that keeps the past has the moves that were recorded meanwhile.
    if (!keepsPast) this.#moveControls(moves);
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
    takeSandbox(this.#holder);
    const sandbox = this.host.openSandbox((event) => this.#onSandboxEvent(event));
    sandbox.send({ type: 'sound', state: this.#view.sound });
    sandbox.send({ type: 'speed', speed: this.#view.speed });
    if (this.#watch) sandbox.send({ type: 'watch', watch: this.#watch });
    return sandbox;
  }

  #release(): void {
    this.#leaveRun();
    this.#past.owed = false;
    giveUpSandbox(this.#holder);
    this.#sandbox?.destroy();
    this.#sandbox = undefined;
    const { problem, state, tick } = this.#view;
    this.#update({
      ...CLEARED,
      ...(problem && { problem, state, tick }),
      focused: false,
      graphics: undefined,
    });
  }

  #onSandboxEvent(event: SandboxEvent): void {
    if (event.type === 'run' && event.run === this.#run) this.#onRunEvent(event.event);
    else if (event.type === 'run') this.#trials.receive(event.run, event.event);
    if (event.type === 'focus') this.#update({ focused: event.focused });
    if (event.type === 'drawing') this.#update({ drawing: event.stats });
    if (event.type === 'touched') this.#wakeSound();
    if (event.type === 'leave') this.host.onLeave();
    // With no edits waiting, those keys are the game's.
    if (event.type === 'rerun' && this.#view.edited) this.runEdits();
    if (event.type === 'graphics') {
      this.#update({ graphics: event.trouble });
      this.#sendPlaying();
    }
    if (event.type === 'failed') this.#loseSandbox('error', event.message);
    // Frames share a process, so those out of view die with the one at fault. They start again when seen.
    if (event.type === 'crashed' && !this.#holder.visible) this.#release();
    else if (event.type === 'crashed') this.#loseSandbox('hung', CRASH_MESSAGE);
  }

  #loseSandbox(state: 'error' | 'hung', message: string): void {
    this.#release();
    this.#update(stopped(state, { message, stack: [] }));
  }

  #onRunEvent(event: RunEvent): void {
    const changes = { ...changesFor(event, this.#view), ...this.timeline.receive(event) };
    if (changes.state) changes.rewriting = this.#trials.busy ? this.#view.rewriting : undefined;
    if (event.type === 'running' || event.type === 'paused') this.#past.owed = false;
    if (event.type === 'finished') this.#want(false);
    const { project } = this.#view;
    if (changes.recordedTuning)
      changes.recordedTuning = this.#tuner.withPins(changes.recordedTuning, project.tuning);
    if (event.type === 'tookOver') {
      const tuning = this.#tuner.withPins(event.tuning, project.tuning);
      if (movesBetween(project.tuning, tuning).length > 0) changes.project = { ...project, tuning };
      [this.#past.replayFrom, this.#showsMoment] = [undefined, false];
      if (this.#view.speed > 1) this.timeline.setSpeed(1);
    }
    this.#update(changes);
    if (event.type === 'controls' && this.#overrule(event.controls, this.#run))
      void this.#start(this.#past.owed);
  }

  /** Puts back the controls that an edit of the code overrules, and returns whether there were any. */
  #overrule(controls: PanelControl[], run: number): boolean {
    const names = this.#tuner.overruled(controls, run, this.#view.project.tuning);
    if (names.length === 0) return false;
    this.#retune(names, {});
    this.#pin(names);
    return true;
  }

  #retune(dropped: string[], added: Project['tuning']): void {
    const { project } = this.#view;
    this.#update({
      project: { ...project, tuning: { ...without(project.tuning, dropped), ...added } },
    });
  }

  #update(changes: Partial<PlayerView>): void {
    this.#view = { ...this.#view, ...changes };
    for (const listener of this.#listeners) listener(this.#view);
  }
}
