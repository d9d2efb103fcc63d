<script lang="ts">
  import { tick } from 'svelte';
  import Icon from '../../playground/player/Icon.svelte';
  import { undownloaded } from '../../playground/undownloaded';
  import { SCOPES, type Scope } from './scopes';
  import { search, type Hit } from './search';

  const PAGE_SIZE = 12;
  const CHOICES = [[undefined, 'All'], ...Object.entries(SCOPES)] as [Scope | undefined, string][];
  const { base }: { base: string } = $props();

  let dialog: HTMLDialogElement;
  let field: HTMLInputElement;
  let scope = $state<Scope>();
  let hits = $state.raw<Hit[]>([]);
  let total = $state(0);
  let status = $state('');
  let latest = 0;
  let finding: Promise<void> | undefined;

  export function open(typed: string): void {
    dialog.showModal();
    if (typed === '') return field.select();
    field.value = typed;
    field.focus();
    refresh();
  }

  async function find(count: number): Promise<void> {
    const ticket = ++latest;
    const query = field.value.trim();
    const showEarly = (symbols: Hit[]): void => {
      if (ticket === latest && hits.length === 0) [hits, status] = [symbols, 'Searching…'];
    };
    const found = await search(base, query, scope, count, showEarly).catch(() => undefined);
    if (ticket !== latest) return;
    ({ hits, total } = found ?? { hits: [], total: 0 });
    if (!found?.complete)
      status = import.meta.env.DEV
        ? 'Only a built site has an index of pages.'
        : undownloaded('The index of pages');
    else if (query === '') status = '';
    else status = total === 1 ? '1 result' : `${total || 'No'} results`;
    await tick();
  }

  function refresh(): void {
    finding = find(PAGE_SIZE);
  }

  async function showMore(): Promise<void> {
    const shown = hits.length;
    await find(shown + PAGE_SIZE);
    dialog.querySelectorAll('a')[shown]?.focus();
  }

  /** A quick typist presses Enter before the results are in. */
  async function openFirst(): Promise<void> {
    await finding;
    dialog.querySelector('a')?.click();
  }

  function onKey(event: KeyboardEvent): void {
    const stops = [field, ...dialog.querySelectorAll<HTMLElement>('a, .button')];
    // The filters count as part of the field.
    const at = Math.max(0, stops.indexOf(document.activeElement as HTMLElement));
    if (event.key === 'ArrowDown') stops[at + 1]?.focus();
    else if (event.key === 'ArrowUp') stops[Math.max(0, at - 1)].focus();
    else if (event.key === 'Enter' && event.target instanceof HTMLInputElement) void openFirst();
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
  <div class="search-head">
    <input
      bind:this={field}
      type="search"
      aria-label="Search the site"
      placeholder="A few words, or a name from the API"
      autocapitalize="off"
      spellcheck="false"
      oninput={refresh}
    />
    <div class="search-scopes" role="radiogroup" aria-label="Search in">
      {#each CHOICES as [value, label] (label)}
        <label>
          <input
            type="radio"
            name="scope"
            checked={scope === value}
            onchange={() => {
              scope = value;
              refresh();
            }}
          />
          {label}
        </label>
      {/each}
    </div>
    <button type="button" aria-label="Close" onclick={() => dialog.close()}
      ><Icon name="close" /></button
    >
  </div>
  <p class="search-status" role="status">{status}</p>
  <ol>
    {#each hits as { url, title, heading, section, isSymbol, excerpt } (`${isSymbol} ${url}`)}
      <li>
        <!-- A result on this very page loads no other, so nothing else would close the dialog. -->
        <a href={url} onclick={({ ctrlKey, metaKey }) => ctrlKey || metaKey || dialog.close()}>
          <strong
            >{#if isSymbol}<code>{title}</code>{:else}{title}{/if}</strong
          >
          {#if heading}<span class="search-heading">{heading}</span>{/if}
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
    <button type="button" class="button" onclick={showMore}>Show more</button>
  {/if}
</dialog>
