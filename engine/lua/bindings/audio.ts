import { FULL_BITS, MAX_DOWNSAMPLE, MAX_VOICES } from '../../audio/mix';
import { checkChannel } from '../../audio/play-options';
import { Sound } from '../../audio/sound';
import type { Synth } from '../../audio/synth';
import type { Voice } from '../../audio/voice';
import { an } from '../../core/current';
import { clamp } from '../../math/scalar';
import { Type } from '../vm/c-api';
import type { Disk } from '../vm/disk';
import type { Lua, Native } from '../vm/lua';
import { camelCase } from './names';

export function bindAudio(lua: Lua, disk: Disk): void {
  const { audio } = an;
  const voices = new Map<number, Voice>();
  let lastVoice = 0;
  const channels: { volume: number; voice?: Voice; stopped?: boolean }[] = [];

  const sound = (): Sound => lua.handles.get(1, Sound, 'sound');
  /** A tween may overshoot to just below 0. */
  const level = (at: number, fallback?: number): number => Math.max(0, lua.number(at, fallback));
  const grit = (at: number): Pick<Voice, 'bits' | 'downsample'> => ({
    bits: clamp(Math.round(lua.number(at, FULL_BITS)), 1, FULL_BITS),
    downsample: clamp(Math.round(lua.number(at + 1, 1)), 1, MAX_DOWNSAMPLE),
  });
  const play = (): Voice =>
    audio.play(sound(), {
      volume: level(2, 1),
      pitch: level(3, 1),
      ...grit(4),
      offset: level(6, 0),
    });
  const ofVoice =
    (change: (voice: Voice) => unknown): Native =>
    () => {
      const voice = voices.get(lua.number(1));
      if (voice) change(voice);
    };

  function synth(): Synth {
    return Object.fromEntries(
      Object.entries(lua.options(1)).map(([key, value]) => [camelCase(key), value]),
    );
  }

  const load: Native = () => {
    const source = lua.type(1) === Type.Table ? synth() : disk.nameOf(lua.string(1));
    return lua.handles.of(audio.sound(source, { maxVoices: MAX_VOICES }));
  };

  function channel(at: number): (typeof channels)[number] {
    const number = lua.integer(at, 0);
    checkChannel('music', number);
    return (channels[number] ??= { volume: 1 });
  }

  lua.define({
    sound_load: load,
    sound_play: () => void play(),
    sound_play_handle() {
      for (const [id, { ended }] of voices) if (ended) voices.delete(id);
      voices.set(++lastVoice, play());
      return BigInt(lastVoice);
    },
    sound_handle_set_pitch: ofVoice((voice) => (voice.pitch = level(2))),
    sound_handle_set_volume: ofVoice((voice) => (voice.volume = level(2))),
    sound_handle_set_looping: ofVoice((voice) => (voice.loop = lua.boolean(2))),
    sound_handle_set_dsp: ofVoice((voice) => Object.assign(voice, grit(2))),
    sound_handle_stop: ofVoice((voice) => voice.stop()),
    sound_set_volume: () => void (audio.soundVolume = level(1)),
    audio_set_master_pitch: () => void (audio.pitch = level(1)),

    music_load: load,
    music_play() {
      const on = channel(3);
      const options = { loop: lua.boolean(2), channel: lua.integer(3, 0), volume: on.volume };
      Object.assign(on, { voice: audio.playMusic(sound(), options), stopped: false });
    },
    music_stop() {
      for (const each of lua.has(1) ? [channel(1)] : channels.filter(Boolean)) {
        each.voice?.stop();
        each.stopped = true;
      }
    },
    music_set_volume() {
      if (!lua.has(2)) return void (audio.musicVolume = level(1));
      const on = channel(2);
      on.volume = level(1);
      if (on.voice) on.voice.volume = on.volume;
    },
    music_get_volume: () => (lua.has(1) ? channel(1).volume : audio.musicVolume),
    music_is_playing: () => channel(1).voice?.playing ?? false,
    music_at_end: () => !channel(1).stopped && (channel(1).voice?.ended ?? false),
    music_get_position: () => channel(1).voice?.position ?? 0,
    music_get_duration: () => channel(1).voice?.sound.duration ?? 0,
  });
}
