const synths: Record<string, Synth> = {
  shot: { waveform: 'saw', frequency: 1200, slide: -30, hold: 0.02 },
  coin: { frequency: 'B5', arpeggio: [0, 5], hold: 0.08, release: 0.3 },
  jump: { frequency: 220, slide: 18, duty: 0.25, release: 0.2 },
  hit: { frequency: 260, slide: -20, noise: 0.5, hold: 0.01 },
  power: { frequency: 330, slide: 24, vibrato: 2, release: 0.6 },
  blast: { waveform: 'noise', slide: -36, lowpassSlide: -72, release: 1 },
};
const { blue, yellow, green, orange, purple, red } = colors;
const tints = [blue, yellow, green, orange, purple, red];
const game = an.layer('game');

class Pad extends GameObject<{ label: string; tint: Color }> {
  sound = an.audio.sound(synths[this.props.label], { pitch: [0.95, 1.05] });
  spring = this.add(new Spring(1));
  voice?: Voice;

  strike(): void {
    this.voice = an.audio.play(this.sound, { pan: (this.x - 240) / 300 });
    this.spring.pull(0.25);
  }

  update(): void {
    const { x, y } = an.input.pointer;
    const over = Math.abs(x - this.x) < 68 && Math.abs(y - this.y) < 52;
    if (over && an.input.pressed('mouse:1')) {
      an.timer.cancel('demo');
      this.strike();
    }
    const { label, tint } = this.props;
    const played = this.voice ? this.voice.position / this.sound.duration : 1;
    game.push(this.x, this.y, 0, this.spring.x);
    game.roundedRectangle(
      -68,
      -52,
      136,
      104,
      8,
      mix(tint, colors.bg, played * 0.7),
    );
    game.circleLine(
      0,
      0,
      50 * played,
      withAlpha(colors.white, 255 - 255 * played),
    );
    game.text(label, 0, -8, colors.white, { align: 'center', scale: 2 });
    game.pop();
  }
}

const pads = Object.keys(synths).map((label, i) => {
  const [x, y] = [90 + (i % 3) * 150, 68 + Math.floor(i / 3) * 118];
  return an.add(new Pad({ x, y, label, tint: tints[i] }));
});
let turn = 0;
an.timer.every(0.48, 'demo', () => pads[turn++ % pads.length].strike());

export function update(): void {
  game.text('Click a pad to hear it', 240, 251, colors.fgAlt, {
    align: 'center',
  });
}
