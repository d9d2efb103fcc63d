<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { SourceLocation } from '../compiler/program';
  import { library } from '../drafts/keep-saved';
  import { tabMemory, wasReloaded } from '../drafts/memory';
  import CodePane from '../editor/CodePane.svelte';
  import { FileActions, type Notice } from '../files/actions';
  import AssetPreview from '../files/AssetPreview.svelte';
  import { contentOf, type Upload } from '../files/edits';
  import FileList from '../files/FileList.svelte';
  import { FILE_ICONS } from '../files/icons';
  import { kindOf } from '../files/names';
  import ShaderPreview from '../files/ShaderPreview.svelte';
  import Icon from '../player/Icon.svelte';
  import type { Player } from '../player/player';
  import { isLuaProject, mainFile } from '../project/project';
  import Splitter from './Splitter.svelte';

  interface Props {
    player: Player;
    base: string;
    notify: (notice: Notice) => void;
    onUpload: (uploads: Upload[]) => void;
  }
  const { player, base, notify, onUpload }: Props = $props();

  const OPEN_FILE = 'open-file';
  /** In less room than this, the list covers the code. See workbench.css. */
  const roomForBoth = (): boolean => root.clientWidth >= 34 * 16;

  let root: HTMLElement;
  let pane: CodePane;
  let listElement = $state<HTMLElement>();
  const project = $derived($player.project);
  let file = $state(untrack(firstFile));
  let faulty = $state.raw<string[]>([]);
  let asset = $state<string>();
  /** Undecided, it shows if there is room. */
  let listing = $state<boolean>();
  let width = $state(0);
  const listed = $derived(listing ?? (width > 0 && roomForBoth()));
  const bytes = $derived(asset === undefined ? undefined : contentOf(project, asset));
  const previewing = $derived(typeof bytes === 'object');

  const actions = new FileActions({
    player: untrack(() => player),
    notify: (notice) => notify(notice),
    show: (name) => void show(name, true),
    // If storage fails, the draft's own save says so.
    onLoss: (before, names) => void library.keepBeforeLoss(before, names).catch(() => {}),
    async renameFile(from, to) {
      await pane.renameFile(from, to);
      if (asset === from) asset = to;
    },
  });

  $effect(() => void tabMemory.set(OPEN_FILE, file));

  function firstFile(): string {
    const last = wasReloaded() ? tabMemory.get<string>(OPEN_FILE) : undefined;
    return last !== undefined && Object.hasOwn(project.files, last) ? last : mainFile(project);
  }

  async function show(name: string, focus: boolean): Promise<void> {
    const isText = typeof contentOf(player.view.project, name) === 'string';
    const covered = listed && !roomForBoth();
    asset = isText ? undefined : name;
    if (covered) listing = false;
    await tick();
    if (!isText) return void (covered && focusToggle());
    const editor = pane.show(name);
    // On a phone, focus would bring up the keyboard.
    if (focus) editor.focus();
    else if (covered) focusToggle();
  }

  function focusToggle(): void {
    root.querySelector<HTMLElement>('.code:not([hidden]) .files-toggle')?.focus();
  }

  export async function reveal({ file, line }: SourceLocation): Promise<void> {
    await show(file, false);
    pane.show(file).placeCursor(line);
  }

  export const upload = (uploads: Upload[]): Promise<void> => actions.upload(uploads);
</script>

{#snippet lead()}
  <button
    type="button"
    class="files-toggle"
    aria-expanded={listed}
    onclick={() => (listing = !listed)}
  >
    <Icon path={FILE_ICONS.list} /> Files
  </button>
{/snippet}

<div class="source-panes" bind:this={root} bind:clientWidth={width}>
  <div class="source-list" bind:this={listElement} hidden={!listed}>
    <FileList
      {project}
      current={previewing ? asset! : file}
      {faulty}
      {actions}
      onChoose={show}
      {onUpload}
    />
  </div>
  {#if listed}
    <Splitter name="files" label="Width of the file list" pane={listElement} side="left" />
  {/if}
  <div class="code" hidden={previewing}>
    <CodePane
      bind:this={pane}
      bind:current={file}
      bind:faulty
      {player}
      {base}
      tabs={false}
      {lead}
    />
    {#if !previewing && kindOf(file) === 'shader' && Object.hasOwn(project.files, file)}
      {#key file}<ShaderPreview name={file} files={project.files} />{/key}
    {/if}
  </div>
  {#if typeof bytes === 'object'}
    <div class="code">
      {#key bytes}{#key asset}<AssetPreview
            name={asset!}
            {bytes}
            inLua={isLuaProject(project)}
            {lead}
          />{/key}{/key}
    </div>
  {/if}
</div>
