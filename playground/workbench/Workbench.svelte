<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { library } from '../drafts/keep-saved';
  import SaveFailure from '../drafts/SaveFailure.svelte';
  import type { DraftSession } from '../drafts/session';
  import { folderAmong, readDroppedFolder } from '../files/dropped-project';
  import type { Upload } from '../files/edits';
  import { keepLuaOffline, keepOffline } from '../offline/register';
  import { lookAhead } from '../player/look-ahead';
  import type { Project } from '../project/project';
  import { decodeZip } from '../project/zip';
  import { carryAddressOverReloads, type Bookmark } from './address';
  import Desk from './Desk.svelte';
  import DropZone from './DropZone.svelte';
  import { openAddress, type Opened } from './open';
  import ProjectsDialog from './ProjectsDialog.svelte';

  const { base }: { base: string } = $props();

  let shown = $state.raw<Opened | { refusal: string }>();
  let desk = $state.raw<Desk>();
  let session = $state.raw<DraftSession>();
  /** Projects that were left before they were safe. */
  let left = $state.raw<DraftSession[]>([]);
  let browsing = $state(false);
  let importFailure = $state<string>();
  let isKept = $state(false);
  let isLuaKept = $state(false);
  /** Whether the open project is in Lua, or nothing if none is open. */
  let inLua = $state<boolean>();
  const worksOffline = $derived(isKept && (isLuaKept || !inLua));
  let openings = 0;

  onMount(() => {
    carryAddressOverReloads();
    void openCurrentAddress();
    keepOffline(base, (state) => (isKept = state === 'ready'));
  });

  $effect(() => {
    if (isKept && !isLuaKept) void keepLuaOffline(base, inLua === true, () => (isLuaKept = true));
  });

  /** Called before the address changes hands, so that the old project never writes to the new entry. */
  function leave(): void {
    desk?.close();
    if (session)
      left = [...left, session].filter(({ atRisk, state }) => atRisk || state.status === 'saving');
    session = undefined;
    inLua = undefined;
    openings++;
  }

  async function openCurrentAddress(): Promise<void> {
    leave();
    const opening = openings;
    const address = { fragment: location.hash, bookmark: history.state as Bookmark | null, base };
    await Promise.all(left.map((each) => each.save()))
      .then(() => openAddress(address, library))
      // Later projects are the reader's own doing, and are better shown at once.
      .then(async (opened) =>
        shown ? opened : { ...opened, ahead: await lookAhead(opened.project) },
      )
      .catch(({ message }: Error) => ({ refusal: message }))
      .then((outcome) => opening === openings && (shown = outcome));
  }

  function pushEntry(fragment: string): void {
    desk?.writeAddress();
    history.pushState(null, '', location.pathname + fragment);
    browsing = false;
  }

  async function go(fragment: string): Promise<void> {
    pushEntry(fragment);
    await openCurrentAddress();
    await refocus();
  }

  /** The button that opened the dialog has gone with the old project. */
  async function refocus(): Promise<void> {
    await tick();
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>('.project-bar button')?.focus();
  }

  function moveOnFrom(deleted: string): void {
    if (deleted !== session?.state.id) return;
    history.replaceState(null, '', location.pathname);
    void openCurrentAddress();
  }

  function importZip({ name, file }: Upload): Promise<void> {
    return importFrom('zip', async (onLeftOut) =>
      decodeZip(new Uint8Array(await file.arrayBuffer()), name, undefined, onLeftOut),
    );
  }

  async function importFrom(
    imported: Opened['imported'],
    read: (onLeftOut: (paths: string[]) => void) => Promise<Project>,
  ): Promise<void> {
    try {
      let leftOut: string[] | undefined;
      const project = await read((paths) => (leftOut = paths));
      pushEntry('');
      leave();
      shown = { project, imported, leftOut };
      await refocus();
    } catch (error) {
      importFailure = (error as Error).message;
      browsing = true;
    }
  }

  async function upload(uploads: Upload[]): Promise<void> {
    const folder = folderAmong(uploads, inLua);
    if (folder) {
      const kind = uploads.every(({ name }) => name.includes('/')) ? 'folder' : 'upload';
      return importFrom(kind, (onLeftOut) => readDroppedFolder(folder, onLeftOut));
    }
    const isZip = ({ name }: Upload): boolean => /^[^/]*\.zip$/i.test(name);
    const others = uploads.filter((each) => !isZip(each));
    if (others.length > 0) {
      browsing = false;
      await desk?.upload(others);
    }
    for (const zip of uploads.filter(isZip)) await importZip(zip);
  }

  function browse(): void {
    importFailure = undefined;
    browsing = true;
  }
</script>

<svelte:window onpopstate={openCurrentAddress} />

<div class="workbench">
  {#each left as each (each)}<SaveFailure session={each} closed />{/each}
  {#if shown && 'project' in shown}
    {#key shown}
      <Desk
        bind:this={desk}
        bind:session
        bind:inLua
        opened={shown}
        {base}
        {worksOffline}
        onBrowse={browse}
        onUpload={upload}
      />
    {/key}
  {:else if shown}
    <div class="workbench-refusal">
      <p role="alert">{shown.refusal}</p>
      <button type="button" class="button" onclick={browse}>Open another project</button>
    </div>
  {/if}
</div>
{#if browsing}
  <ProjectsDialog
    {base}
    current={$session?.id}
    failure={importFailure}
    onOpen={go}
    onImport={importZip}
    onDelete={moveOnFrom}
    onClose={() => (browsing = false)}
  />
{/if}
<DropZone onDrop={upload} />
