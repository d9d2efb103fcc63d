const LEVELS = { out: 'log', error: 'error' } as const;
type Stream = keyof typeof LEVELS;

/** Turns what is written to `io.stdout` and `io.stderr` into the console's lines. */
export class Output {
  readonly #decoders = { out: new TextDecoder(), error: new TextDecoder() };
  readonly #unfinished = { out: '', error: '' };

  constructor(private readonly print: (level: 'log' | 'error', text: string) => void) {}

  write(stream: Stream, bytes: Uint8Array): void {
    const lines = this.#decoders[stream].decode(bytes, { stream: true }).split('\n');
    const rest = lines.pop()!;
    for (const line of lines) this.print(LEVELS[stream], this.takeUnfinished(stream) + line);
    this.#unfinished[stream] += rest;
  }

  takeUnfinished(stream: Stream = 'out'): string {
    const text = this.#unfinished[stream];
    this.#unfinished[stream] = '';
    return text;
  }

  /** Prints a line that has no end yet. */
  flush(): void {
    if (this.#unfinished.out) this.print(LEVELS.out, this.takeUnfinished('out'));
    if (this.#unfinished.error) this.print(LEVELS.error, this.takeUnfinished('error'));
  }
}
