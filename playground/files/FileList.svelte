<script lang="ts">
  import { tick } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import Icon from '../player/Icon.svelte';
  import { LIMITS, mainFile, totalLength, type Project } from '../project/project';
  import type { FileActions } from './actions';
  import { chosenFiles } from './dropped';
  import type { Upload } from './edits';
  import { FILE_ICONS, KIND_ICONS } from './icons';
  import NameField from './NameField.svelte';
  import { allNames, kindOf } from './names';
  import { treeRows, type Row } from './tree';
  import { formatSize } from './usage';

  interface Props {
    project: Project;
    current: string;
    /** The files that have errors. */
    faulty: string[];
    actions: FileActions;
    onChoose: (name: string, byKey: boolean) => void;
    onUpload: (uploads: Upload[]) => void;
  }
  const { project, current, faulty, actions, onChoose, onUpload }: Props = $props();

  const closed = new SvelteSet<string>();
  const main = $derived(mainFile(project));
  const rows = $derived(treeRows(allNames(project), main, closed));
  const assetBytes = $derived(totalLength(Object.values(project.assets)));
  let list: HTMLElement;
  let picker: HTMLInputElement;
  let addButton: HTMLElement;
  let adding = $state(false);
  let renaming = $state<string>();
  /** Only one row is a tab stop, and the arrow keys lead to the rest. */
  let visited = $derived(current);
  const tabStop = $derived(rows.some(({ path }) => path === visited) ? visited : main);

  $effect(() => {
    const shown = current;
    void tick().then(async () => {
      for (const folder of [...closed]) if (shown.startsWith(folder)) closed.delete(folder);
      await tick();
      const row = list?.querySelector<HTMLElement>('[aria-current="true"]')?.parentElement;
      if (row)
        list.scrollTop = Math.min(
          Math.max(list.scrollTop, row.offsetTop + row.offsetHeight - list.clientHeight),
          row.offsetTop,
        );
    });
  });

  async function focusRow(path: string | undefined): Promise<void> {
    await tick();
    const place = rows.findIndex((row) => row.path === path);
    list.querySelectorAll<HTMLElement>('.file-name')[place]?.focus();
  }

  function activate({ path, isFolder }: Row, { detail }: MouseEvent): void {
    if (!isFolder) onChoose(path, detail === 0);
    else if (!closed.delete(path)) closed.add(path);
  }

  function remove(row: Row): void {
    const above = rows[rows.indexOf(row) - 1].path;
    actions.remove(row.path);
    void tick().then(() => focusRow(rows.some(({ path }) => path === above) ? above : main));
  }

  function onkeydown(event: KeyboardEvent, place: number): void {
    const row = rows[place];
    const places: Record<string, number> = {
      ArrowUp: place - 1,
      ArrowDown: place + 1,
      Home: 0,
      End: rows.length - 1,
    };
    if (event.key in places) void focusRow(rows[places[event.key]]?.path);
    else if (event.key === 'F2') renaming = row.path;
    else if (event.key === 'Delete' && row.path !== main) remove(row);
    else return;
    event.preventDefault();
  }

  function create(typed: string): string | undefined {
    const problem = actions.create(typed);
    adding = problem !== undefined;
    return problem;
  }

  function rename(from: string, typed: string): string | undefined {
    const outcome = actions.rename(from, typed);
    if (typeof outcome === 'string') return outcome;
    renaming = undefined;
    void outcome.then((to) => {
      if (document.activeElement === document.body) void focusRow(to);
    });
  }

  function upload(): void {
    onUpload(chosenFiles(picker.files));
    picker.value = '';
  }
</script>

{#snippet tool(verb: string, path: string, icon: string, onclick: () => void)}
  <button
    type="button"
    class="file-tool"
    aria-label="{verb} {path}"
    title={verb}
    tabindex={path === tabStop ? 0 : -1}
    {onclick}
  >
    <Icon path={icon} />
  </button>
{/snippet}

<section class="file-list" aria-label="Files">
  <div class="file-list-bar">
    <button type="button" bind:this={addButton} onclick={() => (adding = true)}>
      <Icon path={FILE_ICONS.add} /> New file
    </button>
    <button type="button" title="Add images, sounds, fonts or code" onclick={() => picker.click()}>
      <Icon path={FILE_ICONS.upload} /> Upload
    </button>
    <input bind:this={picker} type="file" multiple hidden onchange={upload} />
  </div>
  {#if adding}
    <div class="file-row">
      <NameField
        label="Name of the new file"
        onSubmit={create}
        onCancel={(byKey) => {
          adding = false;
          if (byKey) addButton.focus();
        }}
      />
    </div>
  {/if}
  <ul bind:this={list}>
    {#each rows as { path, label, depth, isFolder }, place (path)}
      <li class={['file-row', { visited: path === tabStop }]} style:--depth={depth}>
        {#if renaming === path}
          <NameField
            label="New name"
            isPath
            value={path.replace(/\/$/, '')}
            onSubmit={(typed) => rename(path, typed)}
            onCancel={(byKey) => {
              renaming = undefined;
              if (byKey) void focusRow(path);
            }}
          />
        {:else}
          <button
            type="button"
            class={['file-name', { faulty: faulty.includes(path) }]}
            title={faulty.includes(path) ? `${path} has errors` : path}
            aria-label={path}
            aria-current={isFolder ? undefined : path === current}
            aria-expanded={isFolder ? !closed.has(path) : undefined}
            tabindex={path === tabStop ? 0 : -1}
            onclick={(event) => activate(rows[place], event)}
            ondblclick={() => isFolder || (renaming = path)}
            onfocus={() => (visited = path)}
            onkeydown={(event) => onkeydown(event, place)}
          >
            <Icon
              path={isFolder
                ? FILE_ICONS[closed.has(path) ? 'closed' : 'open']
                : KIND_ICONS[kindOf(path)]}
            />
            <bdi>{label}</bdi>
          </button>
          {@render tool('Rename', path, FILE_ICONS.rename, () => (renaming = path))}
          {#if path !== main}
            {@render tool('Delete', path, FILE_ICONS.remove, () => remove(rows[place]))}
          {/if}
        {/if}
      </li>
    {/each}
  </ul>
  <p class="file-list-foot">
    {#if assetBytes > 0}
      Assets: {formatSize(assetBytes)} of {LIMITS.assetBytes / 2 ** 20} MB
    {:else}
      Drop in images, sounds, fonts and shaders.
    {/if}
  </p>
</section>
