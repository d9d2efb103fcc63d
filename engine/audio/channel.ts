import type { Mixer } from './mixer';
import type { VoiceOptions } from './play-options';
import type { Playhead } from './playhead';
import type { Sound } from './sound';
import { Voice } from './voice';

/** What chooses a channel's next piece of music. */
export interface Programme {
  /** Runs in every tick, once the music has moved on. */
  advance(): void;
  /** The piece that it expects to play next. */
  upcoming(): Sound | undefined;
}

/** A place for one piece of music at a time. */
export class Channel {
  head: Playhead | undefined;
  programme: Programme | undefined;
  #voice: Voice | undefined;

  constructor(private readonly mixer: Mixer) {}

  /** Its music, unless that has ended or is on its way out. */
  get voice(): Voice | undefined {
    return this.head?.ended || this.head?.stopping ? undefined : this.#voice;
  }

  play(sound: Sound, options: VoiceOptions, crossfade: number, programme?: Programme): Voice {
    if (this.voice) this.head?.stop(crossfade);
    this.programme = programme;
    this.head = this.mixer.start(sound, true, { ...options, fadeIn: crossfade });
    return (this.#voice = new Voice(this.head));
  }
}
