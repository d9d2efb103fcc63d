import { tabMemory, wasReloaded } from '../drafts/memory';
import { encodeLink } from '../project/link';
import { totalLength, type Project } from '../project/project';
import { withoutStaleHashes } from '../replay/with-replay';

/** Browsers refuse to rewrite the address more than a few times a second. */
const WRITE_DELAY_MS = 400;
/** Packing more than this after every few keystrokes would be felt. */
const MAX_LINKED_BYTES = 400_000;
const LAST_ENTRY = 'last-entry';

/** A history entry's state. It ties the entry to a draft, whose newest state then wins over the link. */
export interface Bookmark {
  draft?: string;
}

export const draftFragment = (id: string): string => `#draft=${id}`;

export const draftIn = (fragment: string): string | undefined => /^#draft=(.*)/.exec(fragment)?.[1];

/**
 * A reload takes the address as it was when it began. If that is rewritten before the page goes,
 * Chromium drops the new address and the bookmark too. This puts both back.
 */
export function carryAddressOverReloads(): void {
  const last = tabMemory.get<{ bookmark: Bookmark | null; url: string }>(LAST_ENTRY);
  if (last && wasReloaded() && history.state === null)
    history.replaceState(last.bookmark, '', last.url);
  tabMemory.set(LAST_ENTRY, undefined);
  addEventListener('pagehide', () =>
    tabMemory.set(LAST_ENTRY, { bookmark: history.state, url: location.href }),
  );
}

/** Keeps the address bar a link to the project being edited, or if that is too large, to its draft. */
export class AddressWriter {
  #pending: Project | undefined;
  #draft: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  schedule(project: Project): void {
    this.#pending = withoutStaleHashes(project);
    this.#timer ??= setTimeout(() => this.flush(), WRITE_DELAY_MS);
  }

  setDraft(draft: string | undefined): void {
    if (draft === this.#draft) return;
    this.#draft = draft;
    history.replaceState({ draft } satisfies Bookmark, '');
  }

  flush(): void {
    const project = this.#pending;
    this.cancel();
    if (!project) return;
    const draft = this.#draft;
    const fragment = smallLink(project) ?? (draft && draftFragment(draft));
    history.replaceState({ draft } satisfies Bookmark, '', fragment);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#pending = undefined;
  }
}

function smallLink(project: Project): string | undefined {
  const parts = [...Object.values(project.files), ...Object.values(project.assets)];
  const size = totalLength(parts) + (project.replay?.input.length ?? 0);
  return size <= MAX_LINKED_BYTES ? encodeLink(project) : undefined;
}
