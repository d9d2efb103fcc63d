import type { Watch } from '../../inspector/probe/watch';
import type { PageToFrame, RunEvent } from '../protocol';
import { Session, type SessionHost } from './session';

export interface StageHost extends Omit<SessionHost, 'run' | 'speed' | 'emit'> {
  emit(run: number, event: RunEvent): void;
}

/** The run that is shown, and those on trial to replace it. It carries out what the page asks of them. */
export class Stage {
  session: Session | undefined;
  watch: Watch | undefined;
  #speed = 1;
  readonly #trials = new Map<number, Session | undefined>();

  constructor(private readonly host: StageHost) {}

  receive(order: PageToFrame): void {
    const { session } = this;
    switch (order.type) {
      case 'start':
        return this.#show(this.#open(order), order.playing);
      case 'stop':
        return session?.stop();
      case 'try':
        return void this.#trials.set(order.run, this.#open(order));
      case 'adopt':
        return this.#show(this.#takeTrial(order.run), order.playing);
      case 'drop':
        return this.#takeTrial(order.run)?.end();
      case 'play':
        return session?.setPlaying(order.playing);
      case 'seek':
        return session?.seek(order.tick, order.picture);
      case 'takeOver':
        return session?.takeOver();
      case 'speed':
        this.#speed = order.speed;
        return;
      case 'askReplay':
        return session?.requestReplay(order.id);
      case 'input':
        return session?.addInput(order.event);
      case 'watch':
        this.watch = order.watch;
        return session?.setWatch(order.watch);
    }
  }

  #open({ run, spec, origin }: PageToFrame & { type: 'start' | 'try' }): Session | undefined {
    const emit = (event: RunEvent): void => this.host.emit(run, event);
    try {
      const host = { ...this.host, run, speed: (): number => this.#speed, emit };
      return new Session(host, spec, origin, this.session);
    } catch (error) {
      // Only a damaged replay gets here.
      emit({ type: 'error', message: (error as Error).message, stack: [] });
    }
  }

  #show(next: Session | undefined, playing: boolean): void {
    const before = this.session;
    before?.end();
    this.session = next;
    if (this.watch) next?.setWatch(this.watch);
    next?.takeStage(playing, before);
  }

  #takeTrial(run: number): Session | undefined {
    const trial = this.#trials.get(run);
    this.#trials.delete(run);
    return trial;
  }
}
