/** A pitch that differs a little each time keeps a sound from grating. */
function sound(synth: Synth, waver = 0.08): Sound {
  return an.audio.sound(synth, { pitch: [1 - waver, 1 + waver], maxVoices: 3 });
}

function chime(frequency: string, arpeggio: number[]): Sound {
  const bell: Synth = { waveform: 'triangle', hold: 0.2, release: 0.3, echo: 0.14, volume: 0.5 };
  return sound({ ...bell, frequency, arpeggio, echoVolume: 0.35 }, 0.01);
}

const knock: Synth = { hold: 0.01, release: 0.12, slide: -14 };
const hiss: Synth = { waveform: 'noise', hold: 0.01 };

const sounds = {
  step: sound({ ...hiss, frequency: 500, release: 0.04, lowpass: 900, volume: 0.22 }, 0.25),
  locked: sound({ ...knock, frequency: 110, noise: 0.25, lowpass: 700, volume: 0.7 }),
  slide: sound({ ...hiss, frequency: 130, hold: 0.4, tremolo: 0.6, lowpass: 600, volume: 0.6 }),
  cast: sound({ ...hiss, frequency: 1500, slide: -18, attack: 0.02, volume: 0.3 }, 0.15),
  hit: sound({ ...knock, frequency: 280, noise: 0.5, lowpass: 2400, volume: 0.4 }, 0.15),
  kill: sound({ ...hiss, frequency: 700, slide: -26, release: 0.3, volume: 0.5 }, 0.15),
  notice: sound({ frequency: 520, arpeggio: [0, 6], duty: 0.2, release: 0.08, volume: 0.22 }),
  windUp: sound({ waveform: 'saw', frequency: 170, slide: 14, attack: 0.2, volume: 0.25 }),
  hurt: sound({
    ...knock,
    waveform: 'saw',
    frequency: 210,
    noise: 0.3,
    release: 0.25,
    volume: 0.6,
  }),
  fall: sound({ frequency: 260, slide: -30, release: 0.7, lowpass: 1400, volume: 0.5 }),
  warp: sound({
    waveform: 'sine',
    frequency: 240,
    slide: 24,
    vibrato: 1,
    release: 0.5,
    volume: 0.5,
  }),
  click: sound({ waveform: 'triangle', frequency: 700, hold: 0.01, release: 0.05, volume: 0.35 }),
  pickUp: chime('E5', [0, 4, 7, 12]),
  heal: chime('G5', [0, 5]),
  cleared: chime('G4', [0, 4, 7]),
  unlock: chime('A4', [0, 7]),
  enshrine: chime('C5', [0, 7, 12, 16, 19]),
};

/** Plays a sound, from the side of the screen on which it happens. */
export function play(name: keyof typeof sounds, at: Vec2 = an.camera): void {
  an.audio.play(sounds[name], { pan: (at.x - an.camera.x) / an.width });
}
