const BEAT_MS = 250;

/**
 * Barks when it has gone unfed for too long. It counts its own beats and not the clock, so a hidden
 * tab, a sleeping laptop or a stalled page is never taken for a hang.
 */
export class Watchdog {
  #timer: ReturnType<typeof setInterval> | undefined;

  /** Starts the count again. */
  watch(seconds: number, bark: () => void): void {
    this.stop();
    let beatsLeft = (seconds * 1000) / BEAT_MS;
    this.#timer = setInterval(() => {
      if (document.hidden || --beatsLeft > 0) return;
      this.stop();
      bark();
    }, BEAT_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
