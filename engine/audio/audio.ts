import type { Assets } from '../assets/assets';
import { checkAtLeast, reject } from '../core/check';
import { internal } from '../core/internal';
import { Channel } from './channel';
import { checkList } from './checks';
import { MAX_UPCOMING, type Mix } from './mix';
import { Mixer } from './mixer';
import {
  checkChannel,
  checkMusicOptions,
  checkPlayOptions,
  readFadeOut,
  type MusicOptions,
  type PlayOptions,
  type StopOptions,
} from './play-options';
import { checkPlaylistOptions, Playlist, type PlaylistOptions } from './playlist';
import { readScore, type Score } from './score';
import { Song, Sound, type SoundOptions } from './sound';
import { readSynth, synthDuration, type Synth } from './synth';
import { Voice } from './voice';

/** How much is made ready before it plays. A minute of stereo takes 23 MB. */
const PRELOAD_SECONDS = 240;
const MAX_TRACKS = 1000;

/**
 * The type of `an.audio`: sounds and music. They keep to `an.time`, so slow motion and hit-stop do
 * not hold them back. Nothing is heard until the reader has interacted with the game.
 */
export class Audio {
  readonly #assets: Assets;
  readonly #mixer = new Mixer();
  readonly #channels = new Map<number, Channel>();
  /** The sounds made for files that were played by name. */
  readonly #named = new Map<string, Sound>();
  readonly #preloaded = new Set<string>();
  #preloadedSeconds = 0;
  #hasSounds = false;

  /** @internal */
  readonly [internal] = {
    beginTick: (): void => {
      this.#mixer.beginTick();
      for (const channel of this.#channels.values()) channel.programme?.advance();
    },
    mix: (): Mix => {
      const next = [...this.#channels.values()].flatMap(
        ({ programme }) => programme?.upcoming()?.[internal].recipe ?? [],
      );
      return {
        time: this.#mixer.time,
        hasSounds: this.#hasSounds,
        voices: this.#mixer.voices(),
        upcoming: [...next, ...this.#preloaded].slice(0, MAX_UPCOMING),
      };
    },
  };

  /** @internal */
  constructor(assets: Assets) {
    this.#assets = assets;
  }

  /** The volume of everything. It starts at 1, and 0.5 is a quarter of the amplitude. */
  get volume(): number {
    return this.#mixer.volume;
  }

  set volume(volume: number) {
    checkAtLeast('audio', 'volume', volume, 0);
    this.#mixer.volume = volume;
  }

  /** The volume of whatever {@link play} plays. It starts at 1. */
  get soundVolume(): number {
    return this.#mixer.soundVolume;
  }

  set soundVolume(volume: number) {
    checkAtLeast('audio', 'soundVolume', volume, 0);
    this.#mixer.soundVolume = volume;
  }

  /** The volume of music and playlists. It starts at 1. */
  get musicVolume(): number {
    return this.#mixer.musicVolume;
  }

  set musicVolume(volume: number) {
    checkAtLeast('audio', 'musicVolume', volume, 0);
    this.#mixer.musicVolume = volume;
  }

  /** Multiplies the pitch of all sounds and music. It starts at 1, and 0 holds them all still. */
  get pitch(): number {
    return this.#mixer.pitch;
  }

  set pitch(pitch: number) {
    checkAtLeast('audio', 'pitch', pitch, 0);
    this.#mixer.pitch = pitch;
  }

  /** The music on channel 0, playing or paused. Undefined once it has ended or been told to stop. */
  get music(): Voice | undefined {
    return this.#channels.get(0)?.voice;
  }

  /** Makes a sound from the path of one of the project's WAV, OGG or MP3 files, or from a synth. */
  sound(source: string | Synth, options: SoundOptions = {}): Sound {
    const call = 'audio.sound';
    if (typeof source === 'string') return this.#fromFile(call, source, options);
    if (typeof source !== 'object' || source === null || Array.isArray(source)) {
      reject(call, 'source', "a file's name or a synth such as { frequency: 440 }", source);
    }
    const duration = synthDuration(readSynth(call, source));
    this.#hasSounds = true;
    return new Sound(call, { synth: source }, duration, options);
  }

  /** Makes a sound of up to five minutes from notes: music, or a jingle. */
  song(score: Score, options: SoundOptions = {}): Song {
    const call = 'audio.song';
    return this.#preload(new Song(call, score, readScore(call, score), options));
  }

  /** Plays a sound, or a file by its path, over whatever else is playing. */
  play(sound: Sound | string, options: PlayOptions = {}): Voice {
    const call = 'audio.play';
    checkPlayOptions(call, options);
    return new Voice(this.#mixer.start(this.#toSound(call, sound), false, options));
  }

  /** Stops everything but the music. */
  stop(options?: StopOptions): void;
  /** Stops every play of this sound, or of the file with this path, but not as music. */
  stop(sound: Sound | string, options?: StopOptions): void;
  stop(...given: [(Sound | string | StopOptions)?, StopOptions?]): void {
    const call = 'audio.stop';
    // A sound that is undefined by mistake must not stop all the others.
    const [first, second = {}] = given.length > 0 ? given : [{}];
    const one = typeof first === 'string' || first instanceof Sound;
    const key = typeof first === 'string' ? 'recipe' : 'identity';
    const wanted = one ? this.#toSound(call, first)[internal][key] : undefined;
    const fadeOut = readFadeOut(call, one ? second : first!);
    for (const head of this.#mixer.effects) {
      if (!one || head.sound[internal][key] === wanted) head.stop(fadeOut);
    }
  }

  /** Plays a sound, or a file by its path, in place of the music so far. It loops unless told. */
  playMusic(sound: Sound | string, options: MusicOptions = {}): Voice {
    const call = 'audio.playMusic';
    checkMusicOptions(call, options);
    const { channel = 0, crossfade = 0, loop = true, ...rest } = options;
    return this.#channel(channel).play(this.#toSound(call, sound), { ...rest, loop }, crossfade);
  }

  /** Stops the music and playlists on every channel. To stop one, stop its voice. */
  stopMusic(options: StopOptions = {}): void {
    const fadeOut = readFadeOut('audio.stopMusic', options);
    for (const head of this.#mixer.music) head.stop(fadeOut);
  }

  /** Makes a playlist of sounds or files' paths. It waits for its {@link Playlist.play}. */
  playlist(tracks: readonly (Sound | string)[], options: PlaylistOptions = {}): Playlist {
    const call = 'audio.playlist';
    checkList(call, 'tracks', tracks, MAX_TRACKS);
    checkPlaylistOptions(call, options);
    const { channel = 0 } = options;
    checkChannel(call, channel);
    const sounds = tracks.map((track, index) => this.#toSound(call, track, `track ${index}`));
    return new Playlist(this.#mixer, this.#channel(channel), sounds, options);
  }

  #channel(number: number): Channel {
    if (!this.#channels.has(number)) this.#channels.set(number, new Channel(this.#mixer));
    return this.#channels.get(number)!;
  }

  #toSound(call: string, sound: Sound | string, name = 'sound'): Sound {
    if (sound instanceof Sound) return sound;
    if (typeof sound !== 'string') {
      reject(call, name, "a file's name, or made by an.audio.sound or an.audio.song", sound);
    }
    if (!this.#named.has(sound)) this.#named.set(sound, this.#fromFile(call, sound, {}));
    return this.#named.get(sound)!;
  }

  #fromFile(call: string, path: string, options: SoundOptions): Sound {
    const file = this.#assets.resolve(call, path);
    return this.#preload(new Sound(call, { file }, this.#assets.duration(call, path), options));
  }

  #preload<Made extends Sound>(sound: Made): Made {
    const { recipe } = sound[internal];
    const seconds = this.#preloadedSeconds + sound.duration;
    const fits = seconds <= PRELOAD_SECONDS && this.#preloaded.size < MAX_UPCOMING;
    if (fits && !this.#preloaded.has(recipe)) {
      this.#preloaded.add(recipe);
      this.#preloadedSeconds = seconds;
    }
    this.#hasSounds = true;
    return sound;
  }
}
