import {
  checkAtLeast,
  checkBoolean,
  checkNumber,
  checkOptions,
  checkWhole,
  reject,
} from '../core/check';
import { GameObject } from '../core/game-object';
import { FULL_BITS, MAX_DOWNSAMPLE } from './mix';
import { checkVaried, type Varied } from './sound';

/** How a sound or a piece of music starts. Its {@link Voice} can change most of these later. */
export interface VoiceOptions {
  /** Loudness as the ear takes it: 0.5 is a quarter of the amplitude. Over 2 adds nothing. @defaultValue `1` */
  volume?: Varied;
  /** Speed: 2 is an octave higher and half as long. Over 16 adds nothing. @defaultValue `1` */
  pitch?: Varied;
  /** From -1, on the left, to 1, on the right. It is clamped to those. @defaultValue `0` */
  pan?: number;
  /** Whether it repeats until stopped. @defaultValue `false` for a sound and `true` for music */
  loop?: boolean;
  /** Seconds into the sound to start from. @defaultValue `0` */
  offset?: number;
  /** Bits a sample, from 1 to 16. From 8 down it sounds gritty. @defaultValue `16` */
  bits?: number;
  /** Holds each sample this many times as long, up to 64. From 4 up it sounds metallic. @defaultValue `1` */
  downsample?: number;
  /** It stops when this object dies. @defaultValue none */
  owner?: GameObject;
}

/** Options of {@link Audio.play}. */
export interface PlayOptions extends VoiceOptions {
  /** Seconds over which it rises from silence. @defaultValue `0` */
  fadeIn?: number;
}

/** Options of {@link Audio.playMusic}. */
export interface MusicOptions extends VoiceOptions {
  /** Seconds over which it fades in, and the music that it replaces fades out. @defaultValue `0` */
  crossfade?: number;
  /** From 0 to 7. Music replaces only that of its own channel, so channels layer. @defaultValue `0` */
  channel?: number;
}

/** How a sound or music stops. */
export interface StopOptions {
  /** Seconds to fade out for. @defaultValue `0` */
  fadeOut?: number;
}

const MAX_CHANNEL = 7;
const VOICE_OPTIONS = ['volume', 'pitch', 'pan', 'loop', 'offset', 'bits', 'downsample', 'owner'];
const PLAY_OPTIONS = [...VOICE_OPTIONS, 'fadeIn'];
const MUSIC_OPTIONS = [...VOICE_OPTIONS, 'crossfade', 'channel'];

export function checkPlayOptions(call: string, options: PlayOptions): void {
  checkOptions(call, options, PLAY_OPTIONS);
  checkVoiceOptions(call, options);
  checkAtLeast(call, 'fadeIn', options.fadeIn ?? 0, 0);
}

export function checkMusicOptions(call: string, options: MusicOptions): void {
  checkOptions(call, options, MUSIC_OPTIONS);
  checkVoiceOptions(call, options);
  checkAtLeast(call, 'crossfade', options.crossfade ?? 0, 0);
  checkChannel(call, options.channel ?? 0);
}

export function checkChannel(call: string, channel: number): void {
  checkWhole(call, 'channel', channel, 0, MAX_CHANNEL);
}

export function readFadeOut(call: string, options: StopOptions): number {
  checkOptions(call, options, ['fadeOut']);
  const { fadeOut = 0 } = options;
  checkAtLeast(call, 'fadeOut', fadeOut, 0);
  return fadeOut;
}

function checkVoiceOptions(call: string, options: VoiceOptions): void {
  checkVaried(call, 'volume', options.volume ?? 1);
  checkVaried(call, 'pitch', options.pitch ?? 1);
  checkNumber(call, 'pan', options.pan ?? 0);
  checkBoolean(call, 'loop', options.loop ?? false);
  checkAtLeast(call, 'offset', options.offset ?? 0, 0);
  checkWhole(call, 'bits', options.bits ?? FULL_BITS, 1, FULL_BITS);
  checkWhole(call, 'downsample', options.downsample ?? 1, 1, MAX_DOWNSAMPLE);
  if (options.owner !== undefined && !(options.owner instanceof GameObject)) {
    reject(call, 'owner', 'a GameObject', options.owner);
  }
}
