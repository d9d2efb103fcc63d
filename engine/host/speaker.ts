import type { Mix } from '../audio/mix';

/** Makes one run's mixes heard. */
export class Speaker {
  constructor(
    readonly files: Readonly<Record<string, Uint8Array>>,
    readonly onFailure: (message: string) => void,
  ) {}

  play(mix: Mix): void {
    void mix;
  }

  /** Falls silent until the next mix. */
  pause(): void {}

  dispose(): void {}
}
