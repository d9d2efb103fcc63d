/** Makes a sound that varies in pitch, and that is not heard twice within `gap` seconds. */
function voice(synth: Synth, gap = 0.08): (from?: Vec2) => void {
  const sound = an.audio.sound({ hold: 0.01, ...synth }, { pitch: [0.92, 1.08], maxVoices: 3 });
  let quietUntil = 0;
  return (from) => {
    if (an.time < quietUntil) return;
    quietUntil = an.time + gap;
    an.audio.play(sound, { pan: from ? (from.x - an.width / 2) / an.width : 0 });
  };
}

function jingle(arpeggio: number[], frequency: string, arpeggioStep = 0.07): () => void {
  const hold = arpeggio.length * arpeggioStep;
  return voice({ waveform: 'triangle', frequency, arpeggio, arpeggioStep, hold, volume: 0.6 });
}

export const sounds = {
  arrow: voice({ waveform: 'triangle', frequency: 900, slide: -14, release: 0.07, volume: 0.3 }),
  bullet: voice({ frequency: 520, slide: -18, lowpass: 2400, release: 0.05, volume: 0.22 }),
  beam: voice({ waveform: 'saw', frequency: 1400, slide: -26, lowpass: 3000, volume: 0.22 }, 0.14),
  zap: voice({ frequency: 1100, noise: 0.5, vibrato: 5, vibratoRate: 40, volume: 0.18 }, 0.16),
  lob: voice({ waveform: 'sine', frequency: 140, slide: 12, release: 0.12, volume: 0.5 }, 0.15),
  blast: voice({ waveform: 'noise', frequency: 700, slide: -24, lowpass: 1600, volume: 0.4 }, 0.13),
  hit: voice({ waveform: 'triangle', frequency: 240, noise: 0.3, release: 0.04, volume: 0.3 }),
  kill: voice({ waveform: 'sine', frequency: 420, slide: -20, noise: 0.15, volume: 0.45 }, 0.06),
  coin: voice({ waveform: 'sine', frequency: 'E6', arpeggio: [0, 5], volume: 0.2 }, 0.12),
  boost: voice({ waveform: 'sine', frequency: 500, slide: 12, release: 0.08, volume: 0.2 }, 0.11),
  hurt: voice({ frequency: 130, slide: -14, noise: 0.4, lowpass: 1400, volume: 0.65 }, 0.1),
  wreck: voice({ waveform: 'noise', slide: -30, lowpassSlide: -60, release: 0.8, volume: 0.65 }),
  choose: voice({ waveform: 'triangle', frequency: 660, release: 0.04, volume: 0.35 }, 0.03),
  refuse: voice({ frequency: 150, arpeggio: [0, -3], hold: 0.1, lowpass: 900, volume: 0.4 }),
  build: jingle([0, 7, 12], 'C4', 0.05),
  wave: jingle([0, 0, 7], 'A3', 0.12),
  victory: jingle([0, 4, 7, 12, 7, 12, 16, 19], 'C4', 0.11),
  defeat: jingle([0, -2, -5, -9, -12], 'A3', 0.2),
};

export const music = an.audio.song(
  {
    tempo: 116,
    tracks: [
      {
        waveform: 'triangle',
        notes: `A2 . A2 A3 . A2 G2 . | F2 . F2 F3 . F2 G2 . |
                C3 . C3 C2 . C3 B2 . | G2 . G2 G3 . G2 E2 .`,
      },
      {
        waveform: 'sine',
        volume: 0.55,
        hold: 0.03,
        release: 0.3,
        notes: `A4 . E4 . C5 . B4 E4 | A4 . F4 . C5 . . . | G4 . E4 . C5 . D5 E5 | D5 . B4 . G4 . . . |
                E5 . C5 . A4 . B4 C5 | A4 . . F4 A4 . C5 . | E5 . D5 . C5 . G4 . | B4 . . D5 B4 . . .`,
      },
      { waveform: 'noise', frequency: 7000, volume: 0.25, hold: 0, release: 0.04, notes: '. x' },
    ],
  },
  { volume: 0.4 },
);
