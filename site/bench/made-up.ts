// Made-up sessions, as mixed as real ones: a search index grows with the number of different words.
import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { Random } from '../../engine/math/random';
import { escapeHtml } from '../markdown/escape';

const SYLLABLES = [...'bcdfghklmnprstvw'].flatMap((first) =>
  ['a', 'e', 'i', 'o', 'u', 'an', 'er', 'it'].map((rest) => first + rest),
);
const VOCABULARY = 30_000;
const TAGS = ['Engine', 'Physics', 'Audio', 'Tools', 'Levels'];

interface Call {
  tool: string;
  argument: string;
  result: string;
}

/** A prompt, and the replies to it, each of which ends in some tool calls. */
interface Exchange {
  prompt: string;
  replies: { text: string; calls: Call[] }[];
}

class Writer {
  readonly #random: Random;

  constructor(seed: number) {
    this.#random = new Random(seed);
  }

  /** By Zipf's law: the nth commonest word is n times as rare as the first, and longer. */
  word(): string {
    let word = '';
    let rank = Math.floor(VOCABULARY ** this.#random.float(0, 1));
    for (; rank > 0; rank = Math.floor(rank / SYLLABLES.length))
      word += SYLLABLES[rank % SYLLABLES.length];
    return word;
  }

  words(least: number, most: number): string {
    return this.#some(least, most, () => this.word()).join(' ');
  }

  paragraph(): string {
    const sentence = (): string =>
      this.#random.int(0, 2) > 0
        ? `The ${this.words(5, 18)}.`
        : `In \`${this.#name()}\` the **${this.word()}** ${this.words(3, 10)}.`;
    return this.#some(1, 4, sentence).join(' ');
  }

  exchange(): Exchange {
    const reply = (): Exchange['replies'][number] => ({
      text: this.#some(1, 2, () => this.#block()).join('\n\n'),
      calls: this.#some(1, 3, () => this.#call()),
    });
    return { prompt: this.paragraph(), replies: this.#some(1, 4, reply) };
  }

  #block(): string {
    const kind = this.#random.int(0, 7);
    if (kind === 0) return `\`\`\`lua\n${this.#code(4, 24).join('\n')}\n\`\`\``;
    if (kind === 1) return this.#some(2, 6, () => `- ${this.words(3, 12)}`).join('\n');
    return this.paragraph();
  }

  #call(): Call {
    const path = `src/${this.word()}/${this.word()}.lua`;
    const kind = this.#random.int(0, 2);
    if (kind === 0) {
      const start = this.#random.int(1, 900);
      const lines = this.#code(5, 70).map((line, at) => `${`${start + at}`.padStart(6)}→${line}`);
      return { tool: 'Read', argument: path, result: lines.join('\n') };
    }
    if (kind === 1) {
      const lines = this.#code(3, 16).map((line) => ' +-'[this.#random.int(0, 2)] + line);
      return { tool: 'Edit', argument: path, result: lines.join('\n') };
    }
    const line = (): string =>
      `\x1b[32mok\x1b[0m ${this.words(2, 7)} (${this.#random.int(1, 999)} ms)`;
    return { tool: 'Bash', argument: `lua ${path}`, result: this.#some(1, 20, line).join('\n') };
  }

  #code(least: number, most: number): string[] {
    const forms = [
      (): string => `local ${this.word()} = self.${this.word()} * ${this.#random.int(2, 500)}`,
      (): string => `if ${this.word()} < ${this.#name()} then return ${this.word()} end`,
      (): string => `${this.#name()}(${this.word()}, '${this.word()}')`,
      (): string => `-- ${this.words(3, 9)}`,
    ];
    return this.#some(least, most, () => `  ${forms[this.#random.int(0, forms.length - 1)]()}`);
  }

  /** A project has some thousands of names, which its sessions use again and again. */
  #name(): string {
    const rank = Math.floor((VOCABULARY / 3) ** this.#random.float(0, 1));
    const names = new Writer(rank);
    return `${names.word()}_${names.word()}`;
  }

  #some<Item>(least: number, most: number, make: () => Item): Item[] {
    return Array.from({ length: this.#random.int(least, most) }, make);
  }
}

/** The Markdown log of a developer's nth session, of at least this many bytes. */
export function madeUpLog(number: number, bytes: number): string {
  const writer = new Writer(number);
  const date = new Date(Date.UTC(2025, 0, 2 * number)).toISOString().slice(0, 10);
  const head = `title: The ${writer.words(2, 5)}\ndate: ${date}\ntags: ${TAGS[number % TAGS.length]}`;
  const call = ({ tool, argument, result }: Call): string =>
    `<details>\n<summary><code>${tool} (${argument})</code></summary>\n<pre><code>${escapeHtml(result)}</code></pre>\n</details>`;
  let log = `---\n${head}\n---\n\n## Summary\n\n${writer.paragraph()}\n\n---\n`;
  while (log.length < bytes) {
    const { prompt, replies } = writer.exchange();
    const blocks = replies.flatMap(({ text, calls }) => [text, ...calls.map(call)]);
    log += `\n> ${prompt}\n\n${blocks.join('\n\n')}\n`;
  }
  return log;
}

/** A session whose one tool result, and so one line, is of at least this many bytes. */
export function writeMadeUpLine(path: string, bytes: number): void {
  const log = madeUpLog(1, 300_000);
  const content = log.repeat(Math.ceil(bytes / log.length));
  const record = (type: string, block: object): string =>
    `${JSON.stringify({ type, message: { content: [block] } })}\n`;
  writeFileSync(
    path,
    record('assistant', { type: 'tool_use', id: '1', name: 'Bash', input: { command: 'cat *' } }) +
      record('user', { type: 'tool_result', tool_use_id: '1', content }),
  );
}

/** Writes a session of at least this many bytes, as Claude Code records one. */
export function writeMadeUpTranscript(path: string, bytes: number): void {
  const writer = new Writer(1);
  const file = openSync(path, 'w');
  let [written, count] = [0, 0];
  const record = (type: 'user' | 'assistant', content: unknown): void => {
    const parentUuid = count > 0 ? `record-${count}` : null;
    const timestamp = new Date(Date.UTC(2025, 0, 1, 0, 0, ++count)).toISOString();
    const message = { role: type, content };
    const line = JSON.stringify({ type, uuid: `record-${count}`, parentUuid, timestamp, message });
    written += writeSync(file, `${line}\n`);
  };
  while (written < bytes) {
    const { prompt, replies } = writer.exchange();
    record('user', prompt);
    for (const { text, calls } of replies) {
      record('assistant', [{ type: 'text', text }]);
      for (const { tool, argument, result } of calls) {
        const id = `call-${count}`;
        const input = tool === 'Bash' ? { command: argument } : { file_path: argument };
        record('assistant', [{ type: 'tool_use', id, name: tool, input }]);
        record('user', [{ type: 'tool_result', tool_use_id: id, content: result }]);
      }
    }
  }
  closeSync(file);
}
