const synth = tune({
  waveform: ['square', 'saw', 'triangle', 'sine'],
  frequency: [660, 60, 2000],
  slide: [-18, -48, 48],
  attack: [0.05, 0, 0.5, 0.01],
  hold: [0.15, 0.01, 0.5, 0.01],
  release: [0.5, 0, 1, 0.01],
  vibrato: [1, 0, 12, 0.1],
  noise: [0, 0, 1],
});
const shapes = {
  square: (phase: number) => (phase < 0.5 ? 1 : -1),
  saw: (phase: number) => 2 * phase - 1,
  triangle: (phase: number) => 1 - 4 * Math.abs(phase - 0.5),
  sine: (phase: number) => Math.sin(2 * Math.PI * phase),
};
const game = an.layer('game');

const play = (): Voice => an.audio.play(an.audio.sound({ ...synth }));
let voice = play();
an.timer.cooldown(
  1.3,
  () => voice.ended,
  () => (voice = play()),
);

export function update(): void {
  const { attack, hold, release, slide, vibrato } = synth;
  const seconds = attack + hold + release;
  const points: Vec2[] = [];
  let phase = 0;
  for (let x = 0; x <= 440; x++) {
    const time = (seconds * x) / 440;
    const fall = time > attack + hold ? ((seconds - time) / release) ** 2 : 1;
    const level = time < attack ? time / attack : fall;
    const bend = (slide * x) / 440 + vibrato * Math.sin(12 * Math.PI * time);
    // The sketch has far fewer cycles than the sound, so that they can be seen.
    phase = (phase + (synth.frequency * 2 ** (bend / 12)) / 9000) % 1;
    const hiss = 2 * an.random.noise(x * 0.9);
    const wave = lerp(synth.noise, shapes[synth.waveform](phase), hiss);
    points.push({ x: 20 + x, y: 125 - 95 * level * wave });
  }
  const played = Math.round((440 * voice.position) / voice.sound.duration);
  game.polyline(points, 2, darken(colors.blue, 0.6));
  if (played > 0) game.polyline(points.slice(0, played + 1), 2, colors.yellow);
  game.rectangle(20 + played, 16, 1, 218, colors.fg);
  game.text('Move a slider to hear it', 240, 248, colors.fgAlt, {
    align: 'center',
  });
}
