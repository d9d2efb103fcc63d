import { FRESH_SECONDS, MAX_VOICES, type Mix, type MixVoice } from '../audio/mix';
import { DECLICK, Playback, type Cue } from './sound/playback';
import { readMix } from './sound/read-mix';
import { Schedule } from './sound/schedule';
import { SoundBank } from './sound/sound-bank';

/** Where a speaker plays. */
export interface SoundOutlet {
  /** The node to play into, or undefined while nothing may be heard. It is always the same node. */
  open(): AudioNode | undefined;
}

/** With no mix for this many seconds, as in a hidden tab, the game has stopped and so does its sound. */
const PATIENCE = 1;
/** A sound of up to this many seconds is better heard whole and a little late, than on time. */
const SHORT_SOUND = 2;
/** Those that are dying away count too. */
const MAX_PLAYBACKS = 2 * MAX_VOICES;

/** A voice that has been started, and what to add to game time to get the time at which it is heard. */
interface Started {
  playback: Playback;
  offset: number;
}

/** An unbroken spell of sound, from the first mix that could be heard until a pause. */
interface Spell {
  gate: GainNode;
  schedule: Schedule;
  started: Map<number, Started>;
  /** When the gate shuts by itself. */
  deadline: number;
}

/**
 * Makes one run's mixes heard. A voice starts where the mix says it is, and then runs by the audio
 * clock: if the game falls behind, its music does not stutter to wait for it.
 */
export class Speaker {
  /** Whether the run has played anything, heard or not. */
  sounded = false;
  #bank: SoundBank | undefined;
  #spell: Spell | undefined;
  /** The voices that were sounding at the last pause, so that none is begun again. */
  #heard = new Set<number>();
  readonly #playbacks = new Set<Playback>();
  #gameTime = 0;
  #disposed = false;

  /** `onFailure` is told of a file that this browser cannot decode. All else plays on. */
  constructor(
    private readonly files: Readonly<Record<string, Uint8Array>>,
    private readonly onFailure: (message: string) => void,
    private readonly outlet: SoundOutlet,
  ) {}

  /** What its decoded and synthesised sounds take. */
  get bytes(): number {
    return this.#bank?.bytes ?? 0;
  }

  /** Brings the sound into line with a mix, which is not trusted. */
  play(untrusted: Mix): void {
    const mix = readMix(untrusted);
    const previous = this.#gameTime;
    this.#gameTime = mix.time;
    this.sounded ||= mix.voices.length > 0;
    const destination = mix.hasSounds && !this.#disposed ? this.outlet.open() : undefined;
    if (!destination) return this.pause();
    const { context } = destination;
    const bank = (this.#bank ??= new SoundBank(context, this.files, (file) => {
      if (!this.#disposed) this.onFailure(`This browser cannot play '${file}', so it is silent.`);
    }));
    // Synthesis takes time, so the clock is read after it.
    const buffers = mix.voices.map((voice) => bank.get(voice));
    const now = context.currentTime;
    if (this.#spell && !continues(this.#spell, mix, now)) this.pause();
    if (mix.time < previous) this.#heard.clear();
    this.#spell ??= beginSpell(destination);
    this.#spell.schedule.advance(previous, mix.time, now);
    keepOpen(this.#spell, now);
    this.#reconcile(this.#spell, mix, buffers, now);
    bank.finishMix(mix.upcoming);
  }

  /** Falls silent until the next mix. Call it before a seek too. */
  pause(): void {
    if (!this.#spell) return;
    const { gate, started } = this.#spell;
    const at = gate.context.currentTime + DECLICK;
    for (const playback of this.#playbacks) playback.stop(at);
    this.#playbacks.clear();
    // An idle source keeps time by the audio clock, and needs no timer.
    const timer = new ConstantSourceNode(gate.context, { offset: 0 });
    timer.onended = () => gate.disconnect();
    timer.connect(gate);
    timer.start();
    timer.stop(at + 0.1);
    this.#heard = new Set(started.keys());
    this.#spell = undefined;
  }

  dispose(): void {
    this.pause();
    this.#disposed = true;
    this.#bank = undefined;
  }

  #reconcile(spell: Spell, mix: Mix, buffers: (AudioBuffer | undefined)[], now: number): void {
    const { schedule, started } = spell;
    // A voice that began a little late is given that long to finish.
    const stop = ({ playback, offset }: Started, time: number): void => {
      const lateness = Math.min(Math.max(0, offset - schedule.offset), FRESH_SECONDS);
      playback.stop(Math.max(now, time + schedule.offset + lateness));
    };

    const ids = new Set(mix.voices.map(({ id }) => id));
    for (const [id, each] of started) {
      if (ids.has(id)) continue;
      stop(each, mix.time);
      started.delete(id);
    }
    const glide = Math.max(DECLICK, (schedule.to - schedule.from) / 2);
    for (const [index, voice] of mix.voices.entries()) {
      const buffer = buffers[index];
      const each = started.get(voice.id) ?? (buffer && this.#start(spell, voice, buffer));
      each?.playback.follow(voice, schedule.from + schedule.offset, glide);
      if (each && voice.endTime !== undefined) stop(each, voice.endTime);
    }
  }

  #start(spell: Spell, voice: MixVoice, buffer: AudioBuffer): Started | undefined {
    if (this.#playbacks.size >= MAX_PLAYBACKS) return undefined;
    const cue = this.#cue(spell.schedule, voice, buffer);
    if (!cue) return undefined;
    const playback = new Playback(spell.gate, buffer, voice, cue, () =>
      this.#playbacks.delete(playback),
    );
    this.#playbacks.add(playback);
    const started = { playback, offset: cue.at - cue.time };
    spell.started.set(voice.id, started);
    return started;
  }

  /** How to join a voice, and at what game time: where it began if that was just now, else where it is. */
  #cue(
    { from, to, offset }: Schedule,
    voice: MixVoice,
    buffer: AudioBuffer,
  ): (Cue & { time: number }) | undefined {
    const { startTime, startPosition, startGain, position, gain } = voice;
    const short = !voice.loop && buffer.duration <= SHORT_SOUND;
    const fresh = startTime >= from - 1e-9 || (short && to - startTime <= FRESH_SECONDS);
    if (fresh && !this.#heard.has(voice.id)) {
      const at = Math.max(startTime, from) + offset;
      return { at, time: startTime, position: startPosition, gain: startGain };
    }
    return voice.endTime === undefined ? { at: to + offset, time: to, position, gain } : undefined;
  }
}

function beginSpell(destination: AudioNode): Spell {
  const gate = new GainNode(destination.context);
  gate.connect(destination);
  return { gate, schedule: new Schedule(), started: new Map(), deadline: Infinity };
}

/** Whether a mix follows on from the last, and not from a long wait or a jump in game time. */
function continues({ schedule, deadline }: Spell, { time }: Mix, now: number): boolean {
  return now < deadline && time >= schedule.to && time <= schedule.to + PATIENCE;
}

function keepOpen(spell: Spell, now: number): void {
  spell.deadline = now + PATIENCE;
  spell.gate.gain.cancelScheduledValues(0).setTargetAtTime(0, spell.deadline, 0.02);
}
