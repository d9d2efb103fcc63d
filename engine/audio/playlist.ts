import { checkAtLeast, checkBoolean, checkOptions, checkWhole } from '../core/check';
import type { Channel, Programme } from './channel';
import type { Mixer } from './mixer';
import { readFadeOut, type StopOptions } from './play-options';
import type { Sound } from './sound';
import type { Voice } from './voice';

/** Options of {@link Audio.playlist}. */
export interface PlaylistOptions {
  /** Whether each round is in a new order, with no track twice running. @defaultValue `false` */
  shuffle?: boolean;
  /** Seconds for which tracks overlap, up to half of either. @defaultValue `0` */
  crossfade?: number;
  /** Whether it starts again after the last track. @defaultValue `true` */
  loop?: boolean;
  /** The channel of music that it plays on, from 0 to 7. @defaultValue `0` */
  channel?: number;
}

/** Pieces of music that follow one another. Other music on its channel stops it. */
export class Playlist {
  /** Its tracks, in the order given. */
  readonly tracks: readonly Sound[];
  readonly #mixer: Mixer;
  readonly #channel: Channel;
  readonly #loop: boolean;
  #shuffle: boolean;
  #crossfade: number;
  /** Indices of tracks for this round and the next, and the place reached in this one. */
  #round: number[];
  #nextRound: number[];
  #place = 0;
  readonly #programme: Programme = {
    advance: () => this.#advance(),
    upcoming: () => this.#upcoming,
  };

  /** @internal */
  constructor(mixer: Mixer, channel: Channel, tracks: Sound[], options: PlaylistOptions) {
    const { shuffle = false, crossfade = 0, loop = true } = options;
    this.tracks = tracks;
    this.#mixer = mixer;
    this.#channel = channel;
    this.#loop = loop;
    this.#shuffle = shuffle;
    this.#crossfade = crossfade;
    this.#round = this.#deal();
    this.#nextRound = this.#deal(this.#round.at(-1));
  }

  /** The index in `tracks` of the track that is playing, or that {@link play} would start. */
  get index(): number {
    return this.#round[this.#place];
  }

  /** The track at {@link index}. */
  get current(): Sound {
    return this.tracks[this.index];
  }

  /** The current track's voice, to pause it or read its position. Undefined if the list is stopped. */
  get voice(): Voice | undefined {
    return this.#channel.programme === this.#programme ? this.#channel.voice : undefined;
  }

  /** Whether one of its tracks is playing, and not paused. */
  get playing(): boolean {
    return this.voice?.playing ?? false;
  }

  /** Whether the order is random. Changing it does not interrupt the current track. */
  get shuffle(): boolean {
    return this.#shuffle;
  }

  set shuffle(shuffle: boolean) {
    checkBoolean('playlist', 'shuffle', shuffle);
    if (shuffle === this.#shuffle) return;
    this.#shuffle = shuffle;
    this.#beginRoundAt(this.index);
  }

  /** Seconds for which tracks overlap, up to half of either. */
  get crossfade(): number {
    return this.#crossfade;
  }

  set crossfade(seconds: number) {
    checkAtLeast('playlist', 'crossfade', seconds, 0);
    this.#crossfade = seconds;
  }

  /** Starts the track with this index in `tracks` from its beginning, or else the current one. */
  play(index = this.index): void {
    checkWhole('playlist.play', 'index', index, 0, this.tracks.length - 1);
    if (index !== this.index) this.#beginRoundAt(index);
    this.#start();
  }

  /** Starts the next track. After the last, a list that does not loop stops. */
  next(): void {
    const over = !this.#upcoming;
    this.#stepForward();
    if (over) this.stop({ fadeOut: this.#crossfade });
    else this.#start();
  }

  /** Starts the track before. From the first it goes to the last, or restarts if it does not loop. */
  previous(): void {
    if (this.#place > 0) this.#place--;
    else if (this.#loop) this.#place = this.tracks.length - 1;
    this.#start();
  }

  /** Stops it, at once or after fading out. */
  stop(options: StopOptions = {}): void {
    const fadeOut = readFadeOut('playlist.stop', options);
    this.voice?.stop({ fadeOut });
  }

  get #upcoming(): Sound | undefined {
    const index = this.#round.at(this.#place + 1) ?? (this.#loop ? this.#nextRound[0] : undefined);
    return index === undefined ? undefined : this.tracks[index];
  }

  #advance(): void {
    const head = this.#channel.head!;
    const upcoming = this.#upcoming;
    if (head.stopping || (head.ended && !upcoming)) {
      this.#channel.programme = undefined;
      if (!head.stopping) this.#stepForward();
    } else if (head.ended) {
      this.#stepForward();
      this.#start(0);
      this.#channel.head!.backdate(head.overshoot ?? 0);
    } else if (upcoming && head.playing && !head.loop && head.rate > 0) {
      const left = (head.sound.duration - head.position) / head.rate;
      const most = Math.min(head.sound.duration, upcoming.duration) / 2 / head.rate;
      if (left > Math.min(this.#crossfade, most)) return;
      this.#stepForward();
      this.#start(left);
    }
  }

  #start(crossfade = Math.min(this.#crossfade, this.current.duration / 2)): void {
    this.#channel.play(this.current, {}, crossfade, this.#programme);
  }

  #stepForward(): void {
    if (++this.#place < this.tracks.length) return;
    this.#place = 0;
    this.#round = this.#nextRound;
    this.#nextRound = this.#deal(this.#round.at(-1));
  }

  #beginRoundAt(index: number): void {
    const order = this.#deal();
    this.#round = this.#shuffle ? [index, ...order.filter((other) => other !== index)] : order;
    this.#place = this.#round.indexOf(index);
    this.#nextRound = this.#deal(this.#round.at(-1));
  }

  /** An order for a round that follows this track. */
  #deal(after?: number): number[] {
    const order = this.tracks.map((_, index) => index);
    if (!this.#shuffle) return order;
    this.#mixer.random.shuffle(order);
    return order[0] === after ? order.reverse() : order;
  }
}

export function checkPlaylistOptions(call: string, options: PlaylistOptions): void {
  checkOptions(call, options, ['shuffle', 'crossfade', 'loop', 'channel']);
  checkBoolean(call, 'shuffle', options.shuffle ?? false);
  checkAtLeast(call, 'crossfade', options.crossfade ?? 0, 0);
  checkBoolean(call, 'loop', options.loop ?? true);
}
