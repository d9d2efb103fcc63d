import type { Mix } from '../../../engine/audio/mix';
import { TICKS_PER_FRAME } from '../../../engine/core/time';
import type { Packet } from '../../../engine/graphics/packet';
import type { Devices } from '../../../engine/host/devices';
import { FrameClock } from '../../../engine/host/frame-clock';
import { Speaker, type SoundOutlet } from '../../../engine/host/speaker';
import type { InputEvent } from '../../../engine/input/events';
import type { Problem } from '../../compiler/program';
import type { Watch } from '../../inspector/probe/watch';
import { appendLine, pauseAfter, type ConsoleLine } from '../../runtime/console-lines';
import { HANG_SECONDS, type HangPhase } from '../../runtime/hang';
import { simulationMessage, type FrameToSimulation, type RunEvent } from '../protocol';
import { Watchdog } from '../watchdog';
import type { Display } from './display';

/** Lines that are printed together arrive one by one, and the page redraws its console for each batch. */
const CONSOLE_GATHER_MS = 20;

export interface SessionHost {
  devices: Devices;
  display: Display;
  sound: SoundOutlet;
  emit(event: RunEvent): void;
}

/**
 * One run, seen from the frame: it paces a simulation worker, feeds it input and stops it if it hangs.
 * It has no use of the picture, the sound or the devices until it takes the stage.
 */
export class Session {
  readonly #port: MessagePort;
  readonly #watchdog = new Watchdog();
  readonly #speaker: Speaker;
  #clock = new FrameClock();
  #events: InputEvent[] = [];
  /** Whether the page has last been told `running` or `paused`. */
  #announced: boolean | undefined;
  #lines: ConsoleLine[] = [];
  /** What it has drawn while off stage. Undefined once it is on. */
  #unseen: Packet[] | undefined = [];
  #claims = new Set<string>();
  #playing = false;
  #waiting = false;
  /** No more ticks will run. After an error the worker stays, if it is watched, to be looked into. */
  #ended = false;
  #watched = false;
  #terminated = false;
  #nextBatchAt = 0;
  #animation = 0;

  constructor(
    private readonly host: SessionHost,
    private readonly worker: Worker,
    load: FrameToSimulation & { type: 'load' },
    /** The ticks to run at once. Even a run that starts paused gets its first picture. */
    private readonly firstTicks = TICKS_PER_FRAME,
  ) {
    const { port1, port2 } = new MessageChannel();
    this.#port = port1;
    const warn = (text: string): void => this.#print([{ level: 'warn', text, count: 1 }]);
    this.#speaker = new Speaker(load.spec.assets, warn, host.sound);
    port1.onmessage = ({ data }) => this.#receive(data);
    worker.postMessage(undefined, [port2]);
    this.#ask(load, 'start');
  }

  get active(): boolean {
    return this.#playing && !this.#ended;
  }

  takeStage(playing: boolean): void {
    const unseen = this.#unseen ?? [];
    this.#unseen = undefined;
    this.host.display.beginRun((problem) => this.fail(problem));
    if (unseen.length > 0) this.#show(unseen);
    this.#claim(this.#claims);
    this.setPlaying(playing);
  }

  setPlaying(playing: boolean): void {
    this.#playing = playing;
    this.#settle();
  }

  /** Queues input from the page's controls for the next tick. */
  addInput(event: InputEvent): void {
    this.#events.push(event);
  }

  setWatch(watch: Watch | undefined): void {
    this.#watched = watch !== undefined;
    if (this.#terminated || !watch) this.host.display.outline(undefined);
    this.#port.postMessage({ type: 'watch', watch } satisfies FrameToSimulation);
  }

  fail(problem: Problem): void {
    if (!this.#ended) this.#endWith({ type: 'error', ...problem });
  }

  /** Ends it with no run to follow at once, so its outlines go too. */
  stop(): void {
    this.end();
    this.host.display.outline(undefined);
  }

  end(): void {
    this.#halt();
    this.#terminated = true;
    this.#port.close();
    this.worker.terminate();
  }

  #halt(): void {
    this.#ended = true;
    this.#speaker.dispose();
    this.#watchdog.stop();
    cancelAnimationFrame(this.#animation);
  }

  /** Once the worker is free, brings it and the page into line with `playing`. */
  #settle(): void {
    if (this.#ended || this.#waiting || this.#announced === this.#playing) return;
    this.#announced = this.#playing;
    cancelAnimationFrame(this.#animation);
    if (!this.#playing) {
      this.#speaker.pause();
      return this.#ask({ type: 'hash' }, 'tick');
    }
    this.#clock = new FrameClock();
    this.host.devices.resume();
    this.host.emit({ type: 'running' });
    this.#animation = requestAnimationFrame(this.#onAnimationFrame);
  }

  readonly #onAnimationFrame = (now: number): void => {
    this.#animation = requestAnimationFrame(this.#onAnimationFrame);
    if (this.#waiting || this.host.display.behind) return;
    const ticks = this.#clock.ticksDue(now);
    if (ticks === 0) return;
    const events = [...this.#events.splice(0), ...this.host.devices.take()];
    this.#ask({ type: 'advance', ticks, events }, 'tick');
  };

  #ask(message: FrameToSimulation, phase: HangPhase): void {
    this.#waiting = true;
    this.#watch(phase);
    this.#port.postMessage(message);
  }

  #watch(phase: HangPhase): void {
    this.#watchdog.watch(HANG_SECONDS[phase], () => this.#endWith({ type: 'hung', phase }));
  }

  #receive(data: unknown): void {
    if (this.#terminated) return;
    const message = simulationMessage.safeParse(data).data;
    const { display, emit } = this.host;
    if (message?.type === 'stats') return emit({ ...message, soundBytes: this.#speaker.bytes });
    if (message?.type === 'objects') return emit(message);
    if (message?.type === 'outlines')
      return this.#watched ? display.outline(message.outlines) : undefined;
    if (this.#ended) return;
    if (!message)
      return this.fail({ message: 'The run sent a message that makes no sense.', stack: [] });
    switch (message.type) {
      case 'busy':
        return this.#watch('tick');
      case 'loaded':
        return this.#runFirstTicks(0);
      case 'advanced':
        this.#show([message.packet]);
        if (this.#playing) this.#hear(message.mix);
        emit({ type: 'tick', tick: message.tick });
        return message.tick < this.firstTicks
          ? this.#runFirstTicks(message.tick)
          : this.#answered();
      case 'console':
        return this.#print(message.lines);
      case 'paused':
        this.#flushConsole();
        emit(message);
        if (this.#unseen) void this.#prove(this.#unseen);
        return this.#answered();
      case 'error':
        return this.#endWith(message);
      case 'claims':
        this.#claim(new Set(message.controls));
        return emit(message);
      default:
        return emit(message);
    }
  }

  /** A slow worker stops short of the ticks that it was asked for. */
  #runFirstTicks(done: number): void {
    this.#ask({ type: 'advance', ticks: this.firstTicks - done, events: [] }, 'tick');
  }

  async #prove(packets: Packet[]): Promise<void> {
    const fault = await this.host.display.check(packets);
    if (fault) this.fail(fault);
    else if (!this.#ended) this.host.emit({ type: 'proven' });
  }

  #show(packets: Packet[]): void {
    if (this.#unseen) return void this.#unseen.push(...packets);
    this.host.devices.screen = packets.at(-1)!.frames.at(-1)!.screen;
    this.host.display.show(...packets);
  }

  #claim(claims: Set<string>): void {
    this.#claims = claims;
    if (!this.#unseen) this.host.devices.claimed = claims;
  }

  #hear(mix: Mix): void {
    const { sounded } = this.#speaker;
    this.#speaker.play(mix);
    if (this.#speaker.sounded && !sounded) this.host.emit({ type: 'sounded' });
  }

  #print(lines: ConsoleLine[]): void {
    const wait = Math.max(CONSOLE_GATHER_MS, this.#nextBatchAt - performance.now());
    if (this.#lines.length === 0) setTimeout(() => this.#flushConsole(), wait);
    for (const line of lines) appendLine(this.#lines, line);
  }

  #flushConsole(): void {
    if (this.#lines.length === 0) return;
    this.#nextBatchAt = performance.now() + pauseAfter(this.#lines);
    this.host.emit({ type: 'console', lines: this.#lines.splice(0) });
  }

  #answered(): void {
    this.#waiting = false;
    this.#watchdog.stop();
    this.#settle();
  }

  #endWith(event: RunEvent): void {
    if (this.#watched && event.type === 'error') this.#halt();
    else this.end();
    this.#flushConsole();
    this.#claim(new Set());
    this.host.emit(event);
  }
}
