import { decodeLink, encodeLink, isProjectLink } from '../project/link';
import { ProjectError, type Project } from '../project/project';
import { starter } from './starter';

/** Browsers refuse to rewrite the address more than a few times a second. */
const WRITE_DELAY_MS = 400;

export type Opened = { project: Project } | { refusal: string };

/** What an address's `#…` part holds. */
export function openFragment(fragment: string): Opened {
  try {
    return { project: isProjectLink(fragment) ? decodeLink(fragment) : starter };
  } catch (error) {
    if (error instanceof ProjectError) return { refusal: error.message };
    throw error;
  }
}

/** Keeps the address bar a link to the project being edited, so that reloading or going back loses nothing. */
export class AddressWriter {
  #pending: Project | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `onOutcome` hears why the address could not be written, or `undefined` when it was. */
  constructor(private readonly onOutcome: (failure: string | undefined) => void) {}

  schedule(project: Project): void {
    this.#pending = project;
    this.#timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
  }

  flush(): void {
    const project = this.#pending;
    this.cancel();
    if (!project) return;
    try {
      history.replaceState(null, '', encodeLink(project));
      this.onOutcome(undefined);
    } catch (error) {
      this.onOutcome(`Your changes will not survive a reload. ${(error as Error).message}`);
    }
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#pending = undefined;
  }
}
