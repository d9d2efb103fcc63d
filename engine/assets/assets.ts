import { checkString } from '../core/check';
import { SOUND_FILE, type ExtraLoaders, type ExtraName, type Extras } from './extras';

/** A game's files by path: text as it is, and everything else as bytes. */
export type GameFiles = Readonly<Record<string, string | Uint8Array>>;

const MAX_SUGGESTIONS = 8;

/** A game's files, with all that cannot be done in a tick done before its script starts. */
export class Assets {
  readonly #files: ReadonlyMap<string, string | Uint8Array>;
  readonly #extras: Partial<Extras> = {};
  readonly #durations = new Map<string, number | Error>();

  constructor(files: GameFiles = {}) {
    this.#files = new Map(Object.entries(files));
  }

  static async load(
    files: GameFiles,
    needed: readonly ExtraName[],
    loaders: ExtraLoaders,
  ): Promise<Assets> {
    const assets = new Assets(files);
    const loading = needed.map(async (name) => ({ [name]: await loaders[name]() }));
    Object.assign(assets.#extras, ...(await Promise.all(loading)));
    for (const [name, bytes] of assets.#files) {
      if (!SOUND_FILE.test(name) || typeof bytes === 'string') continue;
      // A bad file is an error only if the script asks for it, and then at that line.
      const measuring = assets.extra('sounds').measureSound(bytes);
      assets.#durations.set(name, await measuring.catch((error: Error) => error));
    }
    return assets;
  }

  get names(): string[] {
    return [...this.#files.keys()];
  }

  /** The name under which a script's path is stored. */
  resolve(call: string, path: string): string {
    checkString(call, "the file's name", path);
    const name = [path, path.normalize().replace(/^\.\//, '')].find((each) =>
      this.#files.has(each),
    );
    if (name !== undefined) return name;
    throw new Error(`${call}: the project has no file '${path}'.${this.#suggestion(path)}`);
  }

  bytes(call: string, path: string): Uint8Array {
    const content = this.#files.get(this.resolve(call, path))!;
    return typeof content === 'string' ? new TextEncoder().encode(content) : content;
  }

  text(call: string, path: string): string {
    const content = this.#files.get(this.resolve(call, path))!;
    if (typeof content === 'string') return content;
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(content).replace(/\r\n?/g, '\n');
    } catch {
      throw new Error(`${call}: '${path}' is not UTF-8 text`);
    }
  }

  /** A sound file's length in seconds. */
  duration(call: string, path: string): number {
    const found = this.#durations.get(this.resolve(call, path));
    if (typeof found === 'number') return found;
    const reason = found?.message ?? 'its name must end in .wav, .ogg or .mp3';
    throw new Error(`${call}: '${path}' cannot be played: ${reason}`);
  }

  /** The file that holds this text word for word, and the line where the text starts. */
  locate(text: string): { file: string; line: number } | undefined {
    for (const [file, content] of this.#files) {
      if (typeof content !== 'string' || !content.includes(text)) continue;
      return { file, line: content.slice(0, content.indexOf(text)).split('\n').length };
    }
  }

  extra<Name extends ExtraName>(name: Name): Extras[Name] {
    const extra = this.#extras[name];
    if (!extra) throw new Error(`The engine's '${name}' part was not loaded for this game`);
    return extra;
  }

  #suggestion(path: string): string {
    const extension = path.slice(path.lastIndexOf('.')).toLowerCase();
    const alike = [...this.#files.keys()].filter((name) => name.toLowerCase().endsWith(extension));
    return alike.length > 0 ? ` It has ${alike.sort().slice(0, MAX_SUGGESTIONS).join(', ')}` : '';
  }
}
