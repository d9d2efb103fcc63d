<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { Draft } from '../drafts/draft';
  import { library } from '../drafts/keep-saved';
  import { DAYS_IN_BIN } from '../drafts/library';
  import { askToPersist } from '../drafts/persist';
  import { explainStorageFailure } from '../drafts/session';
  import { FILE_ICONS } from '../files/icons';
  import NameField from '../files/NameField.svelte';
  import { formatSize } from '../files/usage';
  import Icon from '../player/Icon.svelte';
  import { draftFragment } from './address';
  import { ago } from './ago';

  interface Props {
    current: string | undefined;
    matches: (text: string) => boolean;
    onDelete: (id: string) => void;
  }
  const { current, matches, onDelete }: Props = $props();

  let section: HTMLElement;
  let drafts = $state.raw<Draft[]>();
  let failure = $state<string>();
  let renaming = $state<string>();
  /** Storage is too full even to mark this one as deleted. */
  let stuck = $state<string>();
  /** These keep their place in the list, with Undo, for as long as it is open. */
  let justDeleted = $state.raw<string[]>([]);
  const isListed = ({ id, deletedAt }: Draft): boolean =>
    deletedAt === undefined || justDeleted.includes(id);
  const matching = $derived(drafts?.filter(({ settings }) => matches(settings.title)) ?? []);
  const listed = $derived(matching.filter(isListed));
  const binned = $derived(matching.filter((draft) => !isListed(draft)));

  onMount(() => {
    void refresh().then(() => drafts?.length && askToPersist());
    return library.store.watch(() => void refresh());
  });

  const fail = (error: unknown): void => void (failure = explainStorageFailure(error));
  const refresh = (): Promise<unknown> => library.list().then((all) => (drafts = all), fail);

  /** The button that was pressed is gone afterwards, so the draft's row takes the focus. */
  async function act(id: string, work: Promise<void>): Promise<void> {
    failure = undefined;
    await work.then(refresh, fail);
    await tick();
    if (section && !section.closest('dialog')!.contains(document.activeElement))
      (section.querySelector<HTMLElement>(`[data-id="${id}"] :is(a, button)`) ?? section).focus();
  }

  function rename(id: string, title: string): string | undefined {
    if (title.trim() === '') return 'A project needs a title.';
    renaming = undefined;
    void act(id, library.rename(id, title.trim()));
  }

  function remove(id: string): void {
    justDeleted = [...justDeleted, id];
    const deleting = library.store.setDeleted(id, Date.now());
    deleting.catch(() => (stuck = id));
    void act(
      id,
      deleting.then(() => onDelete(id)),
    );
  }

  function erase(id: string): void {
    const erasing = library.store.purge(id, id === stuck);
    void act(
      id,
      erasing.then(() => onDelete(id)),
    );
  }

  function describe({ files, assets, savedAt, page }: Draft): string {
    const sizes = [
      ...Object.values(files).map(({ length }) => length),
      ...Object.values(assets).map(({ size }) => size),
    ];
    const count = `${sizes.length} ${sizes.length === 1 ? 'file' : 'files'}`;
    const total = formatSize(sizes.reduce((sum, size) => sum + size, 0));
    return [ago(savedAt), count, total, ...(page ? [`from ${page}`] : [])].join(' · ');
  }
</script>

{#snippet tool(verb: string, title: string, path: string, onclick: () => void)}
  <button type="button" class="draft-tool" aria-label="{verb} {title}" title={verb} {onclick}>
    <Icon {path} />
  </button>
{/snippet}

{#snippet restore(id: string, label: string)}
  <button
    type="button"
    class="draft-word"
    onclick={() => act(id, library.store.setDeleted(id, undefined))}
  >
    {label}
  </button>
{/snippet}

{#snippet eraser(id: string)}
  <button type="button" class="draft-word final" onclick={() => erase(id)}>Erase</button>
{/snippet}

<section class="drafts" aria-labelledby="drafts-heading" tabindex="-1" bind:this={section}>
  <h2 id="drafts-heading" class="kicker">Your projects</h2>
  {#if failure}<p class="projects-failure" role="alert">{failure}</p>{/if}
  <ul>
    {#each listed as { id, deletedAt, settings: { title } }, place (id)}
      <li data-id={id}>
        {#if deletedAt !== undefined}
          <p>Deleted <bdi>{title}</bdi></p>
          {@render restore(id, 'Undo')}
        {:else if stuck === id}
          <p><bdi>{title}</bdi><small>It can only be erased, with no undo.</small></p>
          <!-- Keep lies where Delete was, in case of a double click. -->
          {@render eraser(id)}
          <button type="button" class="draft-word" onclick={() => (stuck = undefined)}>Keep</button>
        {:else if renaming === id}
          <NameField
            label="New title"
            value={title}
            onSubmit={(typed) => rename(id, typed)}
            onCancel={() => {
              renaming = undefined;
              void act(id, Promise.resolve());
            }}
          />
        {:else}
          <a href={draftFragment(id)} aria-current={id === current ? 'true' : undefined}>
            <bdi>{title || 'Untitled'}</bdi>
            <small>{describe(listed[place])}</small>
          </a>
          {@render tool('Rename', title, FILE_ICONS.rename, () => (renaming = id))}
          {@render tool('Duplicate', title, FILE_ICONS.duplicate, () =>
            act(id, library.duplicate(id)),
          )}
          {@render tool('Delete', title, FILE_ICONS.remove, () => remove(id))}
        {/if}
      </li>
    {/each}
  </ul>
  {#if drafts && listed.length === 0}
    <p class="projects-note">
      {drafts.some(isListed)
        ? 'None has that in its title.'
        : 'Whatever you edit is saved here, from the first keystroke.'}
    </p>
  {/if}
  {#if binned.length > 0}
    <details>
      <summary>Deleted in the last {DAYS_IN_BIN} days ({binned.length})</summary>
      <ul>
        {#each binned as draft (draft.id)}
          <li data-id={draft.id}>
            <p><bdi>{draft.settings.title}</bdi><small>{describe(draft)}</small></p>
            {@render restore(draft.id, 'Restore')}
            {@render eraser(draft.id)}
          </li>
        {/each}
      </ul>
    </details>
  {/if}
</section>
