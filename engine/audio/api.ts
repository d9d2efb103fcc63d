export type { Audio } from './audio';
export type { MusicOptions, PlayOptions, StopOptions, VoiceOptions } from './play-options';
export type { Playlist, PlaylistOptions } from './playlist';
export type { Score, ScoreTrack, SongNote } from './score';
export type { Song, Sound, SoundOptions, Varied } from './sound';
export type { Synth, Waveform } from './synth';
export type { Voice } from './voice';
