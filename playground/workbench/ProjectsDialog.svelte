<script lang="ts">
  import { onMount } from 'svelte';
  import { chosenFiles } from '../files/dropped';
  import type { Upload } from '../files/edits';
  import { FILE_ICONS } from '../files/icons';
  import Icon from '../player/Icon.svelte';
  import { encodeLink } from '../project/link';
  import DraftList from './DraftList.svelte';
  import Gallery from './Gallery.svelte';
  import { blank, blankLua } from './starter';

  interface Props {
    base: string;
    /** The draft that is open. */
    current: string | undefined;
    failure: string | undefined;
    onOpen: (fragment: string) => void;
    onImport: (zip: Upload) => void;
    onDelete: (id: string) => void;
    onClose: () => void;
  }
  const { base, current, failure, onOpen, onImport, onDelete, onClose }: Props = $props();

  let dialog: HTMLDialogElement;
  let picker: HTMLInputElement;
  let query = $state('');
  const words = $derived(query.toLowerCase().split(/\s+/));
  const matches = (text: string): boolean =>
    words.every((word) => text.toLowerCase().includes(word));

  onMount(() => dialog.showModal());

  /** Projects are real links, so that they open in a new tab too. */
  function onclick(event: MouseEvent): void {
    if (event.target === dialog) return dialog.close();
    const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onOpen(link.hash);
  }

  function importChosen(): void {
    chosenFiles(picker.files).forEach(onImport);
    picker.value = '';
  }
</script>

<dialog bind:this={dialog} class="projects" aria-label="Projects" onclose={onClose} {onclick}>
  <header>
    <button type="button" class="button lit" onclick={() => onOpen(encodeLink(blank))}>
      <Icon path={FILE_ICONS.add} /> New project
    </button>
    <button type="button" class="button" onclick={() => onOpen(encodeLink(blankLua))}>
      <Icon path={FILE_ICONS.add} /> New Lua project
    </button>
    <button type="button" class="button" onclick={() => picker.click()}>
      <Icon path={FILE_ICONS.upload} /> Import a zip
    </button>
    <input
      bind:this={picker}
      type="file"
      accept=".zip,application/zip"
      hidden
      onchange={importChosen}
    />
    <input type="search" aria-label="Filter" placeholder="Filter" bind:value={query} />
    <button type="button" class="projects-close" aria-label="Close" onclick={() => dialog.close()}>
      <Icon name="close" />
    </button>
  </header>
  {#if failure}<p class="projects-failure" role="alert">{failure}</p>{/if}
  <div class="projects-body">
    <DraftList {current} {matches} {onDelete} />
    <Gallery {base} {matches} />
  </div>
</dialog>
