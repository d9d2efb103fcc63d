import { toUint8Array } from 'js-base64';
import { flushSync, mount } from 'svelte';
import { browserMemory } from '../drafts/memory';
import type { Editor } from '../editor/editor';
import { loadLua } from '../editor/late-language';
import { AnchorPlayerElement } from '../player/element';
import { isLuaProject, mainFile } from '../project/project';
import { arrival } from '../undownloaded';
import type { EmbedData } from './embed-data';
import type { EmbedStart, SavedEdits } from './embed-draft';

interface CodePane {
  show(file: string): Editor;
}

/** `<anchor-embed>`: a player beside highlighted code, which becomes an editor when it is touched. */
class AnchorEmbedElement extends HTMLElement {
  #starting: Promise<EmbedStart> | undefined;
  #pane: Promise<CodePane | undefined> | undefined;

  connectedCallback(): void {
    const element = this.querySelector('anchor-player');
    if (this.#starting || !(element instanceof AnchorPlayerElement)) return;
    const data = JSON.parse(this.dataset.embed!) as EmbedData;
    this.#starting = this.#start(element, data);
    this.#listenToStaticCode(mainFile(data.project));
    // The listing is of the author's code, so the reader's needs the editor.
    void this.#starting.then(
      ({ edits, player }) => edits && this.#edit(mainFile(player.view.project)),
    );
  }

  async #start(element: AnchorPlayerElement, data: EmbedData): Promise<EmbedStart> {
    const { project, assets, digest, program, ...setup } = data;
    const bytes = Object.entries(assets).map(([name, text]) => [name, toUint8Array(text)] as const);
    const original = { ...project, assets: Object.fromEntries(bytes) };
    const key = `embed:${location.pathname}#${digest}`;
    const id = browserMemory.get<string>(key);
    const edits = id === undefined ? undefined : await loadEdits(id);
    const player = element.setUp({
      ...setup,
      ...(edits ? { project: edits.project } : { project: original, program }),
      onReveal: ({ file, line }) => this.#edit(file, (editor) => editor.placeCursor(line)),
    });
    return { player, original, key, edits, base: setup.base };
  }

  #listenToStaticCode(main: string): void {
    for (const button of this.querySelectorAll<HTMLElement>('.code-bar button')) {
      button.onclick = () =>
        this.#edit(button.dataset.file ?? main, (editor) => editor.placeCursor(1));
    }
    const listing = this.querySelector<HTMLElement>('.code-body pre')!;
    const editAt = (line: number, column: number): void => {
      const { scrollLeft, scrollTop } = listing;
      this.#edit(main, (editor) => {
        editor.scrollTo(scrollLeft, scrollTop);
        editor.placeCursor(line, column);
      });
    };
    listing.onclick = (event) => {
      // A reader who has dragged over the code wants to copy it.
      if (getSelection()?.isCollapsed !== false) editAt(...placeOfClick(listing, event));
    };
    listing.onkeydown = ({ key }) => key === 'Enter' && editAt(1, 0);
  }

  #edit(file: string, then?: (editor: Editor) => void): void {
    (this.#pane ??= arrival('The editor', this.#loadEditor(then !== undefined))).then((pane) =>
      pane ? then?.(pane.show(file)) : (this.#pane = undefined),
    );
  }

  async #loadEditor(asked: boolean): Promise<CodePane> {
    const start = await this.#starting!;
    // With the grammar at hand, the listing keeps its colours as it becomes an editor.
    const [{ default: component }] = await Promise.all([
      import('./EmbedPane.svelte'),
      isLuaProject(start.player.view.project) && loadLua(),
    ]);
    const target = this.querySelector<HTMLElement>('.code')!;
    const { top } = target.getBoundingClientRect();
    const height = this.offsetHeight;
    target.replaceChildren();
    const pane = mount(component, {
      target,
      props: { start },
    }) as CodePane;
    flushSync();
    this.classList.add('editing');
    if (asked && Math.abs(this.offsetHeight - height) > 2) {
      // The game has moved or shrunk to stay in view. The code should stay where it was.
      scrollBy(0, target.getBoundingClientRect().top - top);
      this.scrollIntoView({ block: 'nearest' });
    }
    return pane;
  }
}

/** Without storage, or the network, the author's own version is shown. */
async function loadEdits(id: string): Promise<SavedEdits | undefined> {
  const drafts = await arrival(
    'The editor, which shows your version of an example,',
    import('./embed-draft'),
  );
  return drafts?.savedEdits(id).catch(() => undefined);
}

/** The line and column under the pointer. Every character is as wide as every other. */
function placeOfClick(listing: HTMLElement, { clientX, clientY }: MouseEvent): [number, number] {
  const lines = [...listing.querySelectorAll('.line')];
  const line = lines.find((each) => clientY < each.getBoundingClientRect().bottom) ?? lines.at(-1)!;
  const text = document.createRange();
  text.selectNodeContents(line);
  const { left, width } = text.getBoundingClientRect();
  const column = width > 0 ? ((clientX - left) / width) * text.toString().length : 0;
  return [lines.indexOf(line) + 1, Math.max(0, Math.round(column))];
}

customElements.define('anchor-embed', AnchorEmbedElement);
