import { TICKS_PER_FRAME } from '../../engine/core/time';
import { frameAt } from '../replay/frame-at';
import type { Replay } from '../replay/replay';
import type { PageToFrame, RunEvent } from '../sandbox/protocol';
import type { PlayerView } from './view';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];

type Answer = RunEvent & { type: 'answer' };

export interface TimelineHost {
  view(): PlayerView;
  update(changes: Partial<PlayerView>): void;
  send(message: PageToFrame): void;
  /** Whether the reader wants the game to play. */
  want(playing: boolean): void;
  /** Resolves once no edit to the past is on its way. */
  caughtUp(): Promise<void>;
  focus(): void;
}

/** Moves a player through its run's recording, which the frame holds. */
export class Timeline {
  /** Until the frame has heard every seek, what it says of the playhead is out of date. */
  #unheardSeeks = 0;
  #lastQuestion = 0;
  readonly #questions = new Map<number, (answer: Answer | undefined) => void>();
  /** Given the frame that the latest seek landed on, or nothing if it did not. */
  #onLanding: ((picture?: ImageBitmap) => void) | undefined;

  constructor(private readonly host: TimelineHost) {}

  /** Pauses on a tick. */
  seek(tick: number, picture = false): void {
    const { length, source } = this.host.view();
    if (length === 0) return;
    const to = frameAt(tick, length + (source === 'own' ? TICKS_PER_FRAME : 0));
    this.#land();
    this.#unheardSeeks++;
    this.host.send({ type: 'seek', tick: to, picture });
    this.host.want(false);
    this.host.update({ seeking: { to, progress: undefined } });
  }

  /** Steps count from where the last one is going, so that quick ones add up. */
  step(frames: number): void {
    const { seeking, tick } = this.host.view();
    this.seek((seeking?.to ?? tick) + frames * TICKS_PER_FRAME);
  }

  setSpeed(speed: number): void {
    this.host.send({ type: 'speed', speed });
    this.host.update({ speed });
  }

  /** Plays on from here with the reader's own input, in place of whatever was recorded. */
  takeOver(): void {
    this.host.send({ type: 'takeOver' });
    this.host.want(true);
    this.host.focus();
  }

  /** Pauses, and gives the run so far, with the moment that it stands at. */
  async record(): Promise<Replay> {
    if (this.host.view().length === 0) throw new Error('Nothing has been recorded yet.');
    this.host.want(false);
    await this.host.caughtUp();
    const answer = await this.#askReplay();
    if (!answer?.replay) throw new Error('The run changed before its recording was ready.');
    return answer.replay;
  }

  /** Seeks to a tick, and gives its frame. */
  async pictureAt(tick: number): Promise<ImageBitmap> {
    this.seek(tick, true);
    const isSeeking = this.host.view().seeking !== undefined;
    const picture =
      isSeeking &&
      (await new Promise<ImageBitmap | undefined>((resolve) => (this.#onLanding = resolve)));
    if (!picture) throw new Error(`The run did not stay at tick ${tick}.`);
    return picture;
  }

  /** Gives what an event from the run changes here, beyond what it says of the run itself. */
  receive(event: RunEvent): Partial<PlayerView> {
    if (event.type === 'answer') {
      this.#questions.get(event.id)?.(event);
      this.#questions.delete(event.id);
    }
    if (event.type === 'aimed') this.#unheardSeeks--;
    if (this.#unheardSeeks > 0) return {};
    if (event.type === 'aimed') return { seeking: { to: event.to, progress: undefined } };
    if (event.type === 'seeking') return { seeking: { to: event.to, progress: event.progress } };
    if (!['paused', 'running', 'error', 'hung'].includes(event.type)) return {};
    this.#land(event.type === 'paused' ? event.picture : undefined);
    if (event.type === 'running') this.#giveUpQuestions();
    return { seeking: undefined };
  }

  /** Another run has taken the stage, or none is left on it. */
  leaveRun(): void {
    this.#unheardSeeks = 0;
    this.#land();
    this.#giveUpQuestions();
  }

  #askReplay(): Promise<Answer | undefined> {
    const id = ++this.#lastQuestion;
    this.host.send({ type: 'askReplay', id });
    return new Promise((resolve) => this.#questions.set(id, resolve));
  }

  #land(picture?: ImageBitmap): void {
    this.#onLanding?.(picture);
    this.#onLanding = undefined;
  }

  #giveUpQuestions(): void {
    for (const resolve of this.#questions.values()) resolve(undefined);
    this.#questions.clear();
  }
}
