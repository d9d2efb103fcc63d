const game = an.layer('game');
const [LEFT, SPAN, SECONDS] = [100, 360, 4];
const lanes = new Map<string, { tint: Color; marks: number[] }>();
let start = 0;

const playhead = (): number => LEFT + ((an.time - start) / SECONDS) * SPAN;
const isOpen = (): boolean => loop(an.time - start, 1.5) > 0.9;

/** Empties a lane, and returns a callback that leaves a mark in it. */
function lane(label: string, tint: Color): () => void {
  const marks: number[] = [];
  lanes.set(label, { tint, marks });
  return () => marks.push(playhead());
}

function restart(): void {
  start = an.time;
  // The name kills the last round's timer, and every entry with it.
  const timer = an.add(new Timer('round'));
  timer.after(1, lane('after', colors.yellow));
  timer.every(0.25, lane('every', colors.orange));
  timer.during(1.5, lane('during', colors.red));
  timer.everyStep(0.4, 0.04, 14, lane('everyStep', colors.purple));
  timer.when(isOpen, lane('when', colors.blue));
  timer.cooldown(0.2, isOpen, lane('cooldown', colors.green));
}

restart();
an.timer.every(SECONDS, restart);

export function update(): void {
  [...lanes].forEach(([label, { tint, marks }], row) => {
    const y = 35 + 40 * row;
    game.text(label, 16, y - 6, tint);
    game.line(LEFT, y, LEFT + SPAN, y, 1, darken(tint, 0.35));
    for (const x of marks) game.rectangle(x - 1, y - 9, 3, 18, tint);
  });
  game.line(playhead(), 12, playhead(), 258, 1, colors.fg);
}
