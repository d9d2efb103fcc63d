import type { LuaSubject } from './entry';

export const sound: LuaSubject = {
  slug: 'sound',
  title: 'Sound and music',
  entries: [
    {
      usage: 'sound_load(source)',
      returns: 'sound',
      doc: "Loads a sound file of the project, or synthesises a sound from a table such as `{waveform = 'square', frequency = 440}`. Its keys are those of TypeScript's `Synth`, written as `vibrato_rate` is.",
      ts: 'Audio.sound',
    },
    { usage: 'sounds', doc: 'A table to keep your sounds in, by name.' },
    {
      usage: 'sound_play(sound, volume=1, pitch=1, bits=16, sr_div=1, start_sec=0)',
      doc: 'Plays a sound. Loudness goes by the square of `volume`. Fewer `bits` make it gritty, and `sr_div` divides its sample rate.',
      ts: 'Audio.play',
    },
    {
      usage: 'sound_play_handle(sound, volume=1, pitch=1, bits=16, sr_div=1, start_sec=0)',
      returns: 'voice',
      doc: 'Like `sound_play`, but gives a number by which to change the sound as it plays. Once it has ended, changes are ignored.',
      ts: 'Audio.play',
    },
    {
      usage: 'sound_handle_set_volume(voice, volume)',
      doc: 'Changes the volume of a playing sound.',
      ts: 'Voice.volume',
    },
    {
      usage: 'sound_handle_set_pitch(voice, pitch)',
      doc: 'Changes the pitch and speed of a playing sound. 2 is an octave up.',
      ts: 'Voice.pitch',
    },
    {
      usage: 'sound_handle_set_looping(voice, looping)',
      doc: 'Sets whether a playing sound starts again at its end.',
      ts: 'Voice.loop',
    },
    {
      usage: 'sound_handle_set_dsp(voice, bits=16, sr_div=1)',
      doc: 'Changes the bit depth of a playing sound, and what its sample rate is divided by.',
      ts: 'Voice.bits',
    },
    { usage: 'sound_handle_stop(voice)', doc: 'Ends a playing sound.', ts: 'Voice.stop' },
    {
      usage: 'sound_set_volume(volume)',
      doc: 'Sets the volume of all sounds, apart from music.',
      ts: 'Audio.soundVolume',
    },
    {
      usage: 'audio_set_master_pitch(pitch)',
      doc: 'Multiplies the pitch of what plays, as for slow motion.',
      ts: 'Audio.pitch',
    },
    {
      usage: 'music_load(source)',
      returns: 'music',
      doc: 'Loads a piece of music. It takes what `sound_load` takes.',
      ts: 'Audio.sound',
    },
    { usage: 'music_tracks', doc: 'A table to keep your music in, by name.' },
    {
      usage: 'music_play(music, loop=false, channel=0)',
      doc: 'Plays music on channel 0 or 1, in place of what was there.',
      ts: 'Audio.playMusic',
    },
    { usage: 'music_stop(channel?)', doc: 'Stops one channel, or both.', ts: 'Audio.stopMusic' },
    {
      usage: 'music_set_volume(volume, channel?)',
      doc: 'Sets the volume of one channel, or of music as a whole.',
      ts: 'Audio.musicVolume',
    },
    {
      usage: 'music_get_volume(channel?)',
      returns: 'volume',
      doc: 'Gives the volume of one channel, or of music as a whole.',
      ts: 'Audio.musicVolume',
    },
    {
      usage: 'music_is_playing(channel=0)',
      returns: 'boolean',
      doc: 'Whether a channel is playing.',
      ts: 'Voice.playing',
    },
    {
      usage: 'music_at_end(channel=0)',
      returns: 'boolean',
      doc: "Whether a channel's music has played to its end.",
      ts: 'Voice.ended',
    },
    {
      usage: 'music_get_position(channel=0)',
      returns: 'seconds',
      doc: 'Gives how far a channel is into its music.',
      ts: 'Voice.position',
    },
    {
      usage: 'music_get_duration(channel=0)',
      returns: 'seconds',
      doc: "Gives the length of a channel's music.",
      ts: 'Sound.duration',
    },
  ],
};
