import type { Mix } from '../../../engine/audio/mix';
import { TICKS_PER_FRAME } from '../../../engine/core/time';
import { frameBytes, type Screen } from '../../../engine/graphics/frame';
import { resourceBytes } from '../../../engine/graphics/resources';
import type { Problem } from '../../compiler/program';
import type { Watch } from '../../inspector/probe/watch';
import { appendLine, type ConsoleLine } from '../../runtime/console-lines';
import { HANG_SECONDS, type HangPhase } from '../../runtime/hang';
import { KEPT_TICKS, type Footage, type Readouts, type Stretch } from '../footage';
import {
  checked,
  simulationMessage,
  type FrameToSimulation,
  type RunEvent,
  type SimulationToFrame,
} from '../protocol';
import { Watchdog } from '../watchdog';
import type { Display } from './display';

/** A heavy scene keeps fewer than ten seconds of frames. */
const MAX_KEPT_BYTES = 96 << 20;

/** Why a run can go no further, and the frame that it failed to finish. That is 0 for its start-up. */
export interface Fault {
  tick: number;
  event: RunEvent & { type: 'error' | 'hung' };
  /** A shader or an image is bad, and not the script. */
  inPicture?: boolean;
}

export type Report = SimulationToFrame & {
  type: 'console' | 'controls' | 'claims' | 'objects' | 'stats' | 'outlines';
};

export interface SimulatorHost {
  display: Pick<Display, 'add' | 'drop'>;
  /** The run that it is one simulation of. */
  run: number;
  /** Whether it is catching up behind a picture that another has kept. */
  isUnseen(simulator: Simulator): boolean;
  onReport(simulator: Simulator, report: Report): void;
  onFootage(simulator: Simulator, footage: Footage, mix: Mix): void;
  onHash(tick: number, hash: string): void;
  /** It has answered or failed, or the renderer has taken in its frames. */
  onChange(): void;
}

const NONSENSE: Fault['event'] = {
  type: 'error',
  message: 'The run sent a message that makes no sense.',
  stack: [],
};

let lastReel = 0;

/** One simulation worker, seen from the frame. It only goes forwards, and is stopped if it hangs. */
export class Simulator {
  /** The name of its frames in the renderer. */
  readonly reel = ++lastReel;
  /** The last frame that it finished. */
  tick = 0;
  /** How far it may have gone: it has read the input up to here. */
  reach = 0;
  busy = false;
  /** It has said all that it has to say of this tick. */
  rested = false;
  fault: Fault | undefined;
  /** How much of its footage the renderer has yet to take in. */
  undeveloped = 0;
  readonly lines: ConsoleLine[] = [];
  readonly panel: { [Type in 'controls' | 'claims']?: Report & { type: Type } } = {};
  readouts: Readouts = [];
  /** The unbroken run of frames that the renderer keeps for it. */
  readonly #kept: { tick: number; bytes: number; screen: Screen }[] = [];
  #keptBytes = 0;
  readonly #port: MessagePort;
  readonly #watchdog = new Watchdog();
  #ended = false;

  constructor(
    private readonly host: SimulatorHost,
    private readonly worker: Pick<Worker, 'postMessage' | 'terminate'>,
    load: FrameToSimulation & { type: 'load' },
  ) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    port1.onmessage = ({ data }) => this.#receive(data);
    worker.postMessage(undefined, [port2]);
    this.#ask(load, 'start');
  }

  /** The screen at a tick, if that tick's frame is kept. */
  screenAt(tick: number): Screen | undefined {
    return this.#kept[(tick - this.#kept[0]?.tick) / TICKS_PER_FRAME]?.screen;
  }

  /** A slow worker stops short of the end. */
  advance(stretch: Stretch): void {
    this.reach = stretch.to;
    this.rested = false;
    this.#ask({ type: 'advance', ...stretch }, 'tick');
  }

  /** Has it send its last lines and its hash, once it is free. */
  rest(): void {
    if (!this.busy && !this.rested) this.#ask({ type: 'rest' }, 'tick');
  }

  watch(watch: Watch | undefined): void {
    this.#port.postMessage({ type: 'watch', watch } satisfies FrameToSimulation);
  }

  failToDraw(tick: number, problem: Problem): void {
    this.#failWith({ tick, event: { type: 'error', ...problem }, inPicture: true });
  }

  end(): void {
    this.#stopWorker();
    this.#ended = true;
    this.host.display.drop(this.reel);
  }

  #ask(message: FrameToSimulation, phase: HangPhase): void {
    this.busy = true;
    this.#expectAnswer(phase);
    this.#port.postMessage(message);
  }

  #expectAnswer(phase: HangPhase): void {
    this.#watchdog.watch(HANG_SECONDS[phase], () => {
      this.#stopWorker();
      this.#failWith({ tick: this.reach, event: { type: 'hung', phase } });
    });
  }

  #receive(data: unknown): void {
    if (this.#ended) return;
    const message = checked(simulationMessage, data);
    const next = this.reach === 0 ? 0 : this.tick + TICKS_PER_FRAME;
    if (!message) {
      this.#stopWorker();
      return this.#failWith({ tick: next, event: NONSENSE });
    }
    switch (message.type) {
      case 'busy':
        return this.fault ? undefined : this.#expectAnswer('tick');
      case 'error':
        // The worker stays, to be looked into.
        return this.#failWith({ tick: next, event: message });
      case 'advanced':
        this.#take(message.footage, message.mix);
        // The error follows at once, and nothing more may be asked before it.
        return message.failed ? undefined : this.#answered();
      case 'rested':
        this.rested = true;
        this.host.onHash(this.tick, message.hash);
        return this.#answered();
      case 'loaded':
        return this.#answered();
      case 'console':
        for (const line of message.lines) appendLine(this.lines, line);
        break;
      case 'controls':
      case 'claims':
        Object.assign(this.panel, { [message.type]: message });
    }
    this.host.onReport(this, message);
  }

  #take(footage: Footage, mix: Mix): void {
    const { tick, labels } = footage;
    this.tick = this.reach = Math.min(tick, this.reach);
    this.readouts = labels.at(-1)?.still?.readouts ?? this.readouts;
    this.#keep(footage);
    this.undeveloped++;
    const keepFrom = this.#kept.at(0)?.tick ?? 0;
    const { display, run, isUnseen } = this.host;
    void display.add(run, this.reel, footage, keepFrom, isUnseen(this)).then((fault) => {
      this.undeveloped--;
      if (fault) this.failToDraw(tick, fault);
      else if (!this.#ended) this.host.onChange();
    });
    for (const [at, hash] of footage.hashes) this.host.onHash(at, hash);
    this.host.onFootage(this, footage, mix);
  }

  #keep({ packet, labels }: Footage): void {
    const kept = this.#kept;
    let newBytes = packet.added.reduce((sum, resource) => sum + resourceBytes(resource), 0);
    for (const [index, { tick, still }] of labels.entries()) {
      if (!still) continue;
      if (kept.at(-1)?.tick !== tick - TICKS_PER_FRAME) kept.length = this.#keptBytes = 0;
      const frame = packet.frames[index];
      const bytes = frameBytes(frame) + newBytes;
      newBytes = 0;
      kept.push({ tick, bytes, screen: frame.screen });
      this.#keptBytes += bytes;
      while (
        kept.length > 1 &&
        (kept[0].tick < tick - KEPT_TICKS || this.#keptBytes > MAX_KEPT_BYTES)
      )
        this.#keptBytes -= kept.shift()!.bytes;
    }
  }

  #answered(): void {
    this.busy = false;
    this.#watchdog.stop();
    this.host.onChange();
  }

  #failWith(fault: Fault): void {
    if (this.#ended || (this.fault && this.fault.tick <= fault.tick)) return;
    this.fault = fault;
    this.#answered();
  }

  #stopWorker(): void {
    this.#watchdog.stop();
    this.#port.close();
    this.worker.terminate();
  }
}
