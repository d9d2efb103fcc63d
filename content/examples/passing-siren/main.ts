const k = tune({ speed: [1.2, 0, 3], doppler: [0.2, 0, 0.5] });
// With no attack or release, it loops as one steady sound.
const siren = an.audio.sound({
  waveform: 'triangle',
  frequency: 600,
  vibrato: 3,
  vibratoRate: 2,
  attack: 0,
  hold: 2,
  release: 0,
});
const ear = { x: 240, y: 222 };
const game = an.layer('game');

class Car extends GameObject {
  voice = an.audio.play(siren, { loop: true, owner: this });
  lap = 0;

  update(dt: number): void {
    this.lap += k.speed * dt;
    this.x = 240 + 200 * Math.cos(this.lap);
    this.y = 115 + 75 * Math.sin(this.lap);
    const heading = angle(-200 * Math.sin(this.lap), 75 * Math.cos(this.lap));
    const closing = Math.cos(
      heading - angleToPoint(this.x, this.y, ear.x, ear.y),
    );

    this.voice.pitch = 1 + (k.doppler * k.speed * closing) / 2;
    this.voice.volume = 1.1 - distance(this.x, this.y, ear.x, ear.y) / 320;
    this.voice.pan = (this.x - ear.x) / 240;

    game.push(this.x, this.y, heading);
    game.roundedRectangle(-14, -7, 28, 14, 4, colors.fg);
    game.rectangle(
      -2,
      -7,
      5,
      14,
      this.voice.position % 0.5 < 0.25 ? colors.red : colors.blue,
    );
    game.pop();
  }
}

const car = an.add(new Car());
an.timer.every(0.125, () => {
  const { x, y, voice } = car;
  const tint = voice.position % 0.5 < 0.25 ? colors.red : colors.blue;
  an.timer.during(1.2, (_, t) => {
    game.circleLine(x, y, 10 + 260 * t, withAlpha(tint, 220 * (1 - t)), {
      lineWidth: 2,
    });
  });
});

export function update(): void {
  game.circle(ear.x, ear.y, 4 + 8 * car.voice.volume, colors.yellow);
  game.text('Click to listen from the yellow dot', 240, 248, colors.fgAlt, {
    align: 'center',
  });
}
