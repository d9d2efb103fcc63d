/** Adds a push button, which presses itself whenever it has been left alone for so many seconds. */
export function pushButton(every: number, push: () => void): void {
  const k = tune({ push: pushNow, 'auto push': true });

  function pushNow(): void {
    push();
    wait();
  }
  function wait(): void {
    an.timer.cooldown(every, () => k['auto push'], 'auto push', push);
  }
  wait();
}
