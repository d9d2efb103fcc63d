<script lang="ts">
  import type { PlayerView } from './view';

  const { lines, shown }: { lines: PlayerView['lines']; shown: boolean } = $props();

  let element: HTMLElement;
  /** It keeps to the newest line until the reader scrolls up. */
  let following = true;

  $effect(() => {
    if (lines.length === 0) following = true;
    else if (following) element.scrollTop = element.scrollHeight;
  });

  function noteScroll(): void {
    following = element.scrollTop + element.clientHeight >= element.scrollHeight - 24;
  }
</script>

<!-- It scrolls, so the keyboard must be able to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  bind:this={element}
  class={['player-console', { shown }]}
  role="log"
  aria-label="Console"
  tabindex={lines.length > 0 ? 0 : -1}
  onscroll={noteScroll}
>
  {#each lines as { id, level, text, count } (id)}
    <p class={level}>
      {text}{#if count > 1}<span class="player-repeat">&nbsp;×{count}</span>{/if}
    </p>
  {/each}
</div>
