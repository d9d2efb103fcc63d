import type { Mix } from '../../../engine/audio/mix';
import { TICKS_PER_FRAME } from '../../../engine/core/time';
import type { Devices } from '../../../engine/host/devices';
import { FrameClock } from '../../../engine/host/frame-clock';
import { Speaker, type SoundOutlet } from '../../../engine/host/speaker';
import type { InputEvent } from '../../../engine/input/events';
import type { Watch } from '../../inspector/probe/watch';
import { frameAt } from '../../replay/frame-at';
import type { Tape } from '../../replay/tape';
import { KEPT_TICKS, type Footage } from '../footage';
import type { Origin, RunEvent, RunSpec, Source } from '../protocol';
import { Controls } from './controls';
import { Crew } from './crew';
import type { Display } from './display';
import { openingOf } from './opening';
import { Scout } from './scout';
import { Simulator, type Fault, type Report } from './simulator';
import { stretchOf } from './stretch';
import { Viewer } from './viewer';
import { Voice } from './voice';

/** A renderer that is this many batches of frames behind holds the game back. */
const MAX_UNDEVELOPED = 20;
/** The playhead must rest this long before a new simulation is started for it. */
export const REST_MS = 200;
/** A way that is shorter than this shows no progress. */
const SHORT_WAY = 8 * TICKS_PER_FRAME;

export interface SessionHost {
  run: number;
  devices: Pick<Devices, 'take' | 'resume' | 'claimed' | 'screen'>;
  display: Pick<Display, 'add' | 'show' | 'drop' | 'cut' | 'outline'>;
  sound: SoundOutlet;
  box2d: ArrayBuffer;
  /** Without a `script`, the worker runs the frame's own. */
  startWorker(script?: string): Pick<Worker, 'postMessage' | 'terminate'>;
  speed(): number;
  emit(event: RunEvent): void;
}

/**
 * One run, seen from the frame: a recording, a playhead, and the simulations that bring the picture
 * to it. It has no use of the picture, the sound or the devices until it takes the stage.
 */
export class Session {
  readonly tape: Tape;
  source: Source;
  /** The playhead. The picture may still be on its way there. */
  tick: number;
  readonly #crew = new Crew(() => this.#hire());
  readonly #scout: Scout;
  readonly #viewer: Viewer;
  readonly #voice: Voice;
  readonly #speaker: Speaker;
  #controls: Controls;
  #onStage = false;
  #playing = false;
  /** The reader's input is going onto the tape. */
  #live = false;
  #takingOver = false;
  #ended = false;
  /** What the page has last been told. Showing is the wait for a paused picture. */
  #told: 'running' | 'showing' | 'paused' | 'broken' | 'proven' | undefined;
  /** Changes with the playhead, so that a picture that comes too late is not announced. */
  #turn = 0;
  /** The simulation whose answer moves the playhead. */
  #stepping: Simulator | undefined;
  #clock = new FrameClock();
  #animation = 0;
  #restless: ReturnType<typeof setTimeout> | undefined;
  /** The last seek came hard on the heels of another. */
  #dragged = false;
  /** The page wants a copy of the frame that its seek lands on. */
  #sendsPicture = false;
  /** The page's open requests for the recording. */
  readonly #requests: number[] = [];

  constructor(
    private readonly host: SessionHost,
    readonly spec: RunSpec,
    private readonly origin: Origin,
    before: Session | undefined,
  ) {
    ({ tape: this.tape, source: this.source, tick: this.tick } = openingOf(spec, origin, before));
    this.#scout = new Scout(this.tape, () => this.#hire());
    this.#scout.expectsTraces = origin.type === 'past' && !!before && before.#scout.traced;
    this.#viewer = new Viewer(host, this.tape);
    this.#voice = new Voice(host, () => this.#speaker.bytes);
    this.#controls = new Controls(host.devices);
    const warn = (text: string): void => this.#voice.print([{ level: 'warn', text, count: 1 }]);
    this.#speaker = new Speaker(spec.assets, warn, host.sound);
    this.#voice.use(this.#crew.startFor(this.tick));
    this.#settle();
  }

  /** Whether the reader is playing it. */
  get active(): boolean {
    return this.#live && !this.#ended;
  }

  /** If it edits the past of the run `before`, it catches up with whatever that has done meanwhile. */
  takeStage(playing: boolean, before: Session | undefined): void {
    if (before && this.origin.type === 'past') {
      const { tape, source, tick } = openingOf(this.spec, this.origin, before);
      this.#forgetAfter(this.tape.follow(tape));
      [this.source, this.tick, this.#controls] = [source, tick, before.#controls];
    }
    this.#onStage = true;
    this.#scout.expectsTraces = false;
    this.#unsay();
    this.#viewer.beginSeek();
    this.#voice.takeStage();
    this.#tellPosition(undefined);
    this.setPlaying(playing);
  }

  setPlaying(playing: boolean): void {
    if (playing && (this.#told === 'showing' || this.#told === 'paused')) this.#unsay();
    // Not once it moves: a press while a demonstration winds back must still take over.
    if (playing && !this.#playing) this.host.devices.resume();
    this.#playing = playing;
    this.#settle();
  }

  /** Pauses on a tick. One frame past the end of the reader's own recording makes it longer. */
  seek(tick: number, sendsPicture: boolean): void {
    this.#sendsPicture = sendsPicture;
    const beyond = this.source === 'own' && !this.#crew.broken ? TICKS_PER_FRAME : 0;
    this.#playing = this.#takingOver = false;
    this.#controls.leaveMoment();
    this.#dragged = this.#restless !== undefined;
    clearTimeout(this.#restless);
    this.#restless = setTimeout(() => {
      this.#restless = undefined;
      this.#settle();
    }, REST_MS);
    const to = frameAt(tick, this.tape.length + beyond);
    this.host.emit({ type: 'aimed', to });
    this.#jump(to);
  }

  takeOver(): void {
    this.#takingOver = true;
    this.#settle();
  }

  /** Queues input from the page's controls for the next tick that the reader plays. */
  addInput(event: InputEvent): void {
    this.#controls.add(event);
  }

  setWatch(watch: Watch | undefined): void {
    this.#voice.setWatch(watch);
  }

  /** Answers once it is paused, and knows all of the recording's hashes. */
  requestReplay(id: number): void {
    this.#requests.push(id);
    this.#settle();
  }

  /** Ends it with no run to follow at once, so its outlines go too. */
  stop(): void {
    this.end();
    this.host.display.outline(undefined);
  }

  /** Its recording can still be carried on by another. */
  end(): void {
    this.#ended = true;
    this.#standStill();
    clearTimeout(this.#restless);
    this.#speaker.dispose();
    this.#forgetAfter(0);
    this.#crew.dismiss(() => true);
  }

  /** Takes the next step towards showing the playhead's tick, and playing on from it if that is wanted. */
  #settle(): void {
    if (this.#ended) return;
    const { broken } = this.#crew;
    if (this.#stepping?.busy === false) this.#finishStep(this.#stepping);
    if (this.#stepping) return;
    // The last hash is taken while a simulation stands there, since it is costly to come back for.
    const atEnd = this.#crew.nearest(this.tape.length);
    if (atEnd?.tick === this.tape.length && (!this.#playing || broken)) atEnd.rest();
    if (broken && this.tick >= broken.fault.tick) {
      this.#break(broken, broken.fault);
      return void this.#lookAhead();
    }
    if (this.#takingOver) this.#cutFuture();
    const runner = this.#crew.nearest(this.tick);
    const arrived = runner?.tick === this.tick ? runner : undefined;
    if (arrived) this.#voice.use(arrived);
    if (arrived && this.#playing) {
      if (!arrived.busy) this.#play(arrived);
      return void this.#lookAhead();
    }
    this.#standStill();
    arrived?.rest();
    const keeper = this.#playing || !this.#onStage ? undefined : this.#crew.keeper(this.tick);
    if (!arrived) this.#approach(runner, keeper !== undefined);
    if (keeper && (!arrived || arrived.rested)) void this.#pauseOn(keeper);
    const hasLookedAhead = this.#lookAhead();
    if (!this.#onStage && arrived?.rested && arrived.undeveloped === 0 && hasLookedAhead)
      this.#prove(arrived);
  }

  #jump(tick: number): void {
    this.#standStill();
    this.#stepping = undefined;
    this.#unsay();
    this.tick = tick;
    this.tape.length = Math.max(this.tape.length, tick);
    this.#viewer.beginSeek();
    this.host.display.outline(undefined);
    this.#settle();
  }

  /** What the page was last told no longer holds, nor does a picture that is on its way. */
  #unsay(): void {
    this.#told = undefined;
    this.#turn++;
    this.#voice.forget();
  }

  #approach(runner: Simulator | undefined, isPictured: boolean): void {
    const { tick: to } = this;
    const from = runner?.tick ?? 0;
    if (!isPictured && to - from > SHORT_WAY) {
      this.#voice.sayIfNew({ type: 'seeking', to, progress: from / to });
      if (runner && this.#onStage) this.#viewer.glimpse(runner);
    }
    if (!runner) {
      const canWait = this.#restless !== undefined && (this.#dragged || isPictured);
      if (this.#playing || !canWait) this.#crew.startFor(to);
    } else if (!runner.busy && runner.undeveloped < MAX_UNDEVELOPED) {
      runner.advance({ ...stretchOf(this.tape, from, to), stillsFrom: to - KEPT_TICKS });
    }
  }

  async #pauseOn(keeper: Simulator): Promise<void> {
    if (this.#told === 'showing' || this.#told === 'paused') return;
    const [turn, { tick }] = [this.#turn, this];
    this.#told = 'showing';
    const shown = await this.#viewer.show(keeper, tick, {
      hash: true,
      picture: this.#sendsPicture,
    });
    if (turn !== this.#turn || this.#told !== 'showing' || this.#ended) return;
    this.#told = shown && 'paused';
    if (shown) {
      this.#voice.sayIfNew({ type: 'readouts', readouts: shown.readouts });
      this.#voice.flush();
      this.#tellPosition(tick);
      this.#sendsPicture = false;
      this.host.emit({ type: 'paused', tick, hash: shown.hash!, picture: shown.picture });
    }
    this.#settle();
  }

  #prove({ readouts }: Simulator): void {
    if (this.#told === 'proven') return;
    this.#told = 'proven';
    this.#voice.sayIfNew({ type: 'readouts', readouts });
    this.#voice.flush();
    this.#tellPosition(this.tick);
    this.host.emit({ type: 'proven' });
  }

  #break(simulator: Simulator, { tick, event, inPicture }: Fault): void {
    if (this.#told === 'broken') return;
    this.#standStill();
    this.#told = 'broken';
    this.#takingOver = false;
    this.#voice.use(simulator);
    this.#voice.flush();
    this.#voice.claim([]);
    const last = Math.min(simulator.tick, tick - TICKS_PER_FRAME);
    if (this.#onStage && !inPicture) void this.#viewer.show(simulator, last);
    this.#tellPosition(tick);
    this.host.emit(event);
  }

  #play(runner: Simulator): void {
    if (this.#told === 'running') return;
    this.#told = 'running';
    this.#clock = new FrameClock();
    void this.#viewer.show(runner, this.tick);
    if (this.source === 'own' && this.tick === this.tape.length) this.#goLive();
    this.#tellPosition(this.tick);
    this.host.emit({ type: 'running' });
    this.#animation = requestAnimationFrame(this.#onAnimationFrame);
  }

  #standStill(): void {
    if (this.#told === 'running') this.#told = undefined;
    this.#live = false;
    this.#speaker.pause();
    cancelAnimationFrame(this.#animation);
  }

  readonly #onAnimationFrame = (now: number): void => {
    this.#animation = requestAnimationFrame(this.#onAnimationFrame);
    const { tape, tick } = this;
    const runner = this.#crew.nearest(tick);
    if (!runner || runner.busy || this.#stepping || runner.undeveloped >= MAX_UNDEVELOPED) return;
    const ticks = this.#clock.ticksDue(now, this.host.speed());
    if (ticks === 0) return;
    if (!this.#live && this.#controls.wantsTakeOver()) this.#cutFuture();
    if (tick === tape.length && this.source === 'demo') return this.#jump(TICKS_PER_FRAME);
    if (tick === tape.length && this.source === 'shared') {
      this.host.emit({ type: 'finished' });
      return this.setPlaying(false);
    }
    if (tick === tape.length && !this.#live) this.#goLive();
    if (this.#live) {
      tape.record(this.#controls.take());
      tape.length += TICKS_PER_FRAME;
    }
    const stretch = this.#live
      ? { to: tick + ticks, inputs: tape.between(tick, tape.length) }
      : stretchOf(tape, tick, Math.min(tick + ticks, tape.length));
    this.#stepping = runner;
    runner.advance({ ...stretch, stillsFrom: 0 });
  };

  #finishStep(runner: Simulator): void {
    this.#stepping = undefined;
    this.tick = runner.fault?.tick ?? runner.tick;
    this.tape.length = Math.max(this.tape.length, this.tick);
    if (runner.fault) return;
    this.#crew.dismiss((each) => each !== runner && each.reach <= runner.tick);
    this.#tellPosition(this.tick);
  }

  #goLive(): void {
    this.#live = true;
    this.#controls.takeOver(this.tape);
  }

  #cutFuture(): void {
    const { tape, tick } = this;
    this.#takingOver = false;
    if (this.source === 'own' && tick === tape.length) return;
    tape.cut(tick);
    this.#forgetAfter(tick);
    this.source = 'own';
    this.host.emit({ type: 'tookOver', tick, tuning: tape.tuningAt(tick) });
  }

  #forgetAfter(tick: number): void {
    this.#crew.dismiss(({ reach, fault }) => Math.max(reach, fault?.tick ?? 0) > tick);
    this.#scout.cut(tick);
    this.#viewer.cut(tick);
    this.host.display.cut(this.host.run, tick);
  }

  /** Sends the scout after the traces ahead and any replay that is asked for. Returns whether the traces are known. */
  #lookAhead(): boolean {
    const { length } = this.tape;
    const faultAt = this.#crew.broken?.fault.tick ?? Infinity;
    const last = Math.min(length, faultAt - TICKS_PER_FRAME);
    const atEnd = this.#crew.nearest(length);
    const awaitsLastHash = atEnd?.tick === length && !atEnd.rested;
    const isStill = (this.#told === 'paused' || this.#told === 'broken') && !awaitsLastHash;
    if (isStill && this.#requests.length > 0) {
      const replay = this.#scout.findReplay(Math.min(this.tick, faultAt), last);
      for (const id of replay ? this.#requests.splice(0) : [])
        this.host.emit({ type: 'answer', id, replay });
    }
    return this.#live || this.#scout.findTraces(this.tick, last);
  }

  #hire(): Simulator {
    const { display, run, box2d, startWorker } = this.host;
    const { seed, tuning } = this.tape;
    const host = {
      display,
      run,
      isUnseen: (simulator: Simulator): boolean =>
        (this.#crew.keeper(this.tick) ?? simulator) !== simulator,
      onReport: (simulator: Simulator, report: Report): void =>
        this.#voice.pass(
          simulator,
          report,
          simulator.tick === this.tick || this.#told === 'broken',
        ),
      onFootage: this.#onFootage.bind(this),
      onHash: this.#onHash.bind(this),
      onChange: this.#settle.bind(this),
    };
    const spec = { ...this.spec, seed, tuning };
    const { js, lua, ...extras } = spec.extras;
    return new Simulator(host, startWorker(js ?? lua), {
      type: 'load',
      spec: { ...spec, extras },
      box2d,
    });
  }

  #onFootage(simulator: Simulator, footage: Footage, mix: Mix): void {
    const { tick, labels } = footage;
    // The reader's own play runs on past the input that it began with.
    this.tape.length = Math.max(this.tape.length, tick);
    const lengthensTrace = this.#scout.note(footage);
    if (simulator === this.#stepping && labels.length > 0) {
      void this.#viewer.show(simulator, tick);
      this.#voice.sayIfNew({ type: 'readouts', readouts: simulator.readouts });
      return this.#sound(mix);
    }
    const keeper = lengthensTrace && this.#told === 'paused' && this.#crew.keeper(this.tick);
    if (keeper) void this.#viewer.show(keeper, this.tick);
  }

  #onHash(tick: number, hash: string): void {
    const divergence = this.tape.check(tick, hash);
    if (divergence) this.host.emit({ type: 'diverged', ...divergence });
  }

  #sound(mix: Mix): void {
    if (!this.#playing || this.host.speed() !== 1) return this.#speaker.pause();
    const { sounded } = this.#speaker;
    this.#speaker.play(mix);
    if (this.#speaker.sounded && !sounded) this.host.emit({ type: 'sounded' });
  }

  #tellPosition(shown: number | undefined): void {
    const { tape, source } = this;
    const follows = source !== 'own' || this.tick < tape.length;
    const tuning = follows ? tape.tuningAt(this.tick) : undefined;
    this.#voice.sayIfNew({ type: 'following', source, tuning });
    this.host.emit({ type: 'tick', tick: shown, length: tape.length });
  }
}
