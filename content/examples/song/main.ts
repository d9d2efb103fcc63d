const melody = `E5 - A4 C5 E5 - D5 C5 | A4 - - C5 F5 - E5 C5 |
                G5 - E5 C5 G4 - C5 E5 | D5 - - B4 G4 A4 B4 D5`;
const chords = `. A3+C4+E4 . . A3+C4+E4 - . . | . A3+C4+F4 . . A3+C4+F4 - . . |
                . G3+C4+E4 . . G3+C4+E4 - . . | . G3+B3+D4 . . G3+B3+D4 - . .`;
const bass = `A2 - . A2 . A2 E2 - | F2 - . F2 . F2 C3 - |
              C3 - . C3 . C3 G2 - | G2 - . G2 . G2 B2 -`;
const song = an.audio.song({
  tempo: 132,
  tracks: [
    { notes: melody, duty: 0.25, vibrato: 0.15, volume: 0.8, echo: 0.34 },
    { notes: chords, waveform: 'saw', lowpass: 1400, volume: 0.55 },
    { notes: bass, waveform: 'triangle', release: 0.05 },
    {
      notes: 'x . x x',
      waveform: 'noise',
      frequency: 5000,
      hold: 0,
      volume: 0.5,
    },
  ],
});
const music = an.audio.playMusic(song);
const k = tune({ pitch: [1, 0.5, 2], volume: [1, 0, 1], bits: [16, 3, 16] });
const tints = [colors.yellow, colors.purple, colors.blue, colors.green];
const game = an.layer('game');

export function update(): void {
  Object.assign(music, k);

  game.rectangle(120, 0, 1, 244, darken(colors.grey, 0.6));
  for (const { track, midi, time, duration } of song.notes) {
    // Seconds until the note, going round the loop. It is negative once it has begun.
    const wait = loop(time - music.position + 2.5, song.duration) - 2.5;
    const glow = wait <= 0 ? clamp(1 + wait / (duration + 0.3), 0, 1) : 0;
    const tint = darken(tints[track], wait > 0 ? 0.8 : 0.4 + glow * 0.6);
    const [x, y] = [120 + wait * 90, 232 - Math.max(0, midi - 36) * 5];
    game.roundedRectangle(x, y - 3, duration * 90 - 2, 6, 2, tint);
    if (glow > 0)
      game.circle(120, y, 9 * glow, mix(tint, colors.white, glow / 2));
  }
  game.text('Click for sound', 240, 252, colors.fgAlt, { align: 'center' });
}
