const chime = an.audio.sound('chime.wav', { volume: 0.6, maxVoices: 24 });
const PENTATONIC = [0, 2, 4, 7, 9];
const FLOOR = 222;
const game = an.layer('game');

class Bouncer extends GameObject<{ step: number }> {
  spring = this.add(new Spring(0));
  bounces = 0;

  update(): void {
    const { step } = this.props;
    const flight = (an.time * (14 + step)) / 30;
    if (Math.floor(flight) > this.bounces) this.land();

    const rise = 4 * (flight % 1) * (1 - (flight % 1));
    const tint = mix(colors.blue, colors.orange, step / 11);
    const ringing = clamp(Math.abs(this.spring.x), 0, 1);
    const top = FLOOR + this.spring.x * 6;
    game.rectangle(this.x - 15, 0, 30, top, withAlpha(tint, 14 + 70 * ringing));
    game.roundedRectangle(
      this.x - 15,
      top,
      30,
      14,
      3,
      mix(tint, colors.white, ringing),
    );
    game.circle(this.x, FLOOR - 9 - rise * (195 - step * 9), 9, tint);
  }

  land(): void {
    const { step } = this.props;
    // Twelve semitones make an octave, which doubles the pitch.
    const semitones = PENTATONIC[step % 5] + 12 * Math.floor(step / 5) - 12;
    an.audio.play(chime, {
      pitch: 2 ** (semitones / 12),
      pan: this.x / 240 - 1,
    });
    this.spring.pull(1);
    this.bounces++;
  }
}

for (let step = 0; step < 12; step++)
  an.add(new Bouncer({ x: 31 + step * 38, step }));

export function update(): void {
  game.text('Click for sound', 240, 251, colors.fgAlt, { align: 'center' });
}
