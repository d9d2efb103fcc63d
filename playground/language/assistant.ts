import type { Remote } from 'comlink';
import { isImportable } from '../compiler/imports';
import { isLuaProject, type Project } from '../project/project';
import type { Answerer, Source } from './answers';
import { loadLuaService, loadService } from './workers';

export type AssistantState = 'asleep' | 'loading' | 'ready' | 'failed';

/** After a failed download, typing tries again no more often than this, in milliseconds. */
const RETRY_AFTER = 10_000;

/** One editor's way to the language service and to the reference. */
export class Assistant {
  #service: Promise<Remote<Answerer> | undefined> | undefined;
  /** Which language that service is for. A project can change its own. */
  #isLua = false;
  #failedAt: number | undefined;
  #addresses: Promise<Map<string, string>> | undefined;

  constructor(
    private readonly project: () => Project,
    private readonly base: string,
    private readonly onState: (state: AssistantState) => void,
  ) {}

  get awake(): boolean {
    return this.#service !== undefined;
  }

  get #isOutdated(): boolean {
    return this.awake && this.#isLua !== isLuaProject(this.project());
  }

  /** Loads the service if need be. A reader who `insists` does not wait for the next retry. */
  wake(insists = false): void {
    const failedAt = this.#failedAt;
    const isDue = failedAt !== undefined && (insists || performance.now() - failedAt > RETRY_AFTER);
    if (this.awake && !isDue && !this.#isOutdated) return;
    this.#failedAt = undefined;
    this.onState('loading');
    this.#isLua = isLuaProject(this.project());
    this.#service = (this.#isLua ? loadLuaService() : loadService()).then(
      (service) => {
        this.onState('ready');
        return service;
      },
      () => {
        this.#failedAt = performance.now();
        this.onState('failed');
        return undefined;
      },
    );
  }

  /** Asks about a file as it is at this call. There is no answer without a script or a service. */
  async ask<T>(
    file: string,
    question: (service: Remote<Answerer>, source: Source) => Promise<T>,
  ): Promise<T | undefined> {
    if (this.#isOutdated) this.wake();
    if (!(this.#isLua ? file.endsWith('.lua') : isImportable(file))) return undefined;
    const { files, assets } = this.project();
    const service = await this.#service;
    return service && question(service, { files, assets: Object.keys(assets), file });
  }

  /** The address of the first of these entries that this site's reference has. */
  async addressOf(entries: string[]): Promise<string | undefined> {
    if (entries.length === 0) return undefined;
    const addresses = await (this.#addresses ??= this.#loadAddresses());
    return entries.map((entry) => addresses.get(entry)).find(Boolean);
  }

  async #loadAddresses(): Promise<Map<string, string>> {
    try {
      const symbols = (await (await fetch(`${this.base}symbols.json`)).json()) as { url: string }[];
      return new Map(symbols.map(({ url }) => [url.split('#')[1], url]));
    } catch {
      // Documentation is still worth showing without its link.
      this.#addresses = undefined;
      return new Map();
    }
  }
}
