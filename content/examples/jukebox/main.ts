function record(tempo: number, melody: string, bass: string): Song {
  return an.audio.song({
    tempo,
    tracks: [
      { notes: `${melody} ${melody}`, duty: 0.3, lowpass: 3000, volume: 0.8 },
      { notes: bass, waveform: 'triangle' },
    ],
  });
}

const songs = [
  record(
    140,
    'C5 E5 G5 E5 A5 - G5 - F5 A5 F5 D5 G5 - - .',
    'C3 G3 C3 G3 F3 A3 G3 G2',
  ),
  record(
    110,
    'A4 - C5 E5 D5 - B4 - C5 - A4 E4 G#4 - B4 -',
    'A2 - E3 - D3 - E3 -',
  ),
  record(
    170,
    'D5 D5 F5 D5 G5 - F5 . A5 G5 F5 D5 C5 - D5 .',
    'D3 . D3 A2 C3 . C3 A2',
  ),
];
const playlist = an.audio.playlist(songs);
playlist.play();

const k = tune({
  previous: () => playlist.previous(),
  next: () => playlist.next(),
  crossfade: [1.5, 0, 3],
  shuffle: false,
});
const game = an.layer('game');
const decks = [colors.red, colors.blue, colors.yellow].map((tint) => ({
  tint,
  turn: 0,
  speed: 0,
}));

export function update(dt: number): void {
  playlist.crossfade = k.crossfade;
  playlist.shuffle = k.shuffle;
  decks.forEach((deck, index) => {
    const current = index === playlist.index;
    deck.speed = lerpDt(
      0.95,
      k.crossfade + 0.1,
      dt,
      deck.speed,
      current ? 1 : 0,
    );
    deck.turn += 4 * deck.speed * dt;
    const x = 88 + index * 152;
    game.push(x, 112, deck.turn, 0.75 + 0.25 * deck.speed);
    game.circle(0, 0, 72, darken(colors.grey, 0.3));
    for (let r = 34; r < 72; r += 6) game.circleLine(0, 0, r, colors.bg);
    game.circle(0, 0, 27, darken(deck.tint, 0.5 + deck.speed / 2));
    game.circle(0, 0, 4, colors.bg);
    game.capsule(-8, -16, 8, -16, 3, colors.fg);
    game.pop();
    const played = current
      ? (playlist.voice?.position ?? 0) / playlist.current.duration
      : 0;
    game.rectangle(x - 60, 214, 120, 4, darken(colors.grey, 0.4));
    game.rectangle(x - 60, 214, 120 * played, 4, deck.tint);
  });
  game.text('Click for sound', 240, 248, colors.fgAlt, { align: 'center' });
}
