<script lang="ts">
  import Icon from '../../playground/player/Icon.svelte';
  import { search, type Hit } from './search';

  const PAGE_SIZE = 10;
  const { base }: { base: string } = $props();

  let dialog: HTMLDialogElement;
  let field: HTMLInputElement;
  let hits = $state.raw<Hit[]>([]);
  let total = $state(0);
  let status = $state('');
  let latest = 0;

  export function open(): void {
    dialog.showModal();
    field.select();
  }

  async function find(count: number): Promise<void> {
    const ticket = ++latest;
    const query = field.value.trim();
    const found = await search(base, query, count).catch(() => undefined);
    if (ticket !== latest) return;
    ({ hits, total } = found ?? { hits: [], total: 0 });
    if (!found) status = 'The search index could not be loaded. Only a built site has one.';
    else if (query === '') status = '';
    else status = total === 1 ? '1 page' : `${total || 'No'} pages`;
  }

  function onKey(event: KeyboardEvent): void {
    const stops = [field, ...dialog.querySelectorAll('a')];
    const at = stops.findIndex((stop) => stop === document.activeElement);
    if (event.key === 'ArrowDown') stops[at + 1]?.focus();
    else if (event.key === 'ArrowUp') stops[at - 1]?.focus();
    else if (event.key === 'Enter' && at === 0) stops[1]?.click();
    else if (event.key === 'Escape') dialog.close();
    else return;
    event.preventDefault();
  }
</script>

<dialog
  bind:this={dialog}
  class="search"
  aria-label="Search"
  onkeydown={onKey}
  onclick={({ target }) => target === dialog && dialog.close()}
>
  <div class="search-field">
    <input
      bind:this={field}
      type="search"
      aria-label="Search the site"
      placeholder="Search the logs and the manual"
      oninput={() => find(PAGE_SIZE)}
    />
    <button type="button" aria-label="Close" onclick={() => dialog.close()}
      ><Icon name="close" /></button
    >
  </div>
  <p class="search-status" role="status">{status}</p>
  <ol>
    {#each hits as { url, title, section, excerpt } (url)}
      <li>
        <a href={url}>
          <strong>{title}</strong>
          <span class="kicker">{section}</span>
          <p>
            {#each excerpt as part, index (index)}{#if index % 2}<mark>{part}</mark
                >{:else}{part}{/if}{/each}
          </p>
        </a>
      </li>
    {/each}
  </ol>
  {#if total > hits.length}
    <button type="button" class="button" onclick={() => find(hits.length + PAGE_SIZE)}
      >Show more</button
    >
  {/if}
</dialog>
