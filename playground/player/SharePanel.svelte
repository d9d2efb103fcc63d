<script lang="ts">
  import { onMount } from 'svelte';
  import Icon from './Icon.svelte';

  const { url, failure, onClose }: { url?: string; failure?: string; onClose: () => void } =
    $props();

  const id = $props.id();
  let field = $state<HTMLInputElement>();
  let outcome = $state('');

  function select(): void {
    field?.focus({ preventScroll: true });
    field?.setSelectionRange(0, field.value.length, 'backward');
  }

  async function copy(): Promise<void> {
    select();
    try {
      await navigator.clipboard.writeText(url ?? '');
      outcome = 'Copied.';
    } catch {
      outcome = 'The browser refused. The link is selected: copy it by hand.';
    }
  }

  onMount(select);
</script>

<div
  class="player-share"
  role="dialog"
  aria-label="Send this game"
  tabindex="-1"
  onkeydown={({ key }) => key === 'Escape' && onClose()}
>
  {#if url}
    <label for={id}>Share link</label>
    <input {id} bind:this={field} type="text" readonly value={url} onclick={select} />
    <button type="button" class="lit" onclick={copy}>Copy</button>
    <p role="status">{outcome || 'It holds the code and the sliders. Nothing is uploaded.'}</p>
  {:else}
    <p role="alert">{failure}</p>
  {/if}
  <button type="button" class="player-share-close" aria-label="Close" onclick={onClose}>
    <Icon name="close" />
  </button>
</div>
