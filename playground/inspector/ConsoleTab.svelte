<script lang="ts">
  import ConsoleLines from '../player/ConsoleLines.svelte';
  import type { ToolsProps } from '../player/element';
  import type { PlayerView } from '../player/view';

  interface Props {
    lines: PlayerView['lines'];
    onReveal: ToolsProps['onReveal'];
    onClear: () => void;
  }
  const { lines, onReveal, onClear }: Props = $props();

  let filter = $state('');
  const wanted = $derived(filter.trim().toLowerCase());
  const matching = $derived(
    wanted
      ? lines.filter(({ level, text, at }) =>
          `${level === 'log' ? '' : level} ${at?.file ?? ''} ${text}`
            .toLowerCase()
            .includes(wanted),
        )
      : lines,
  );
</script>

<div class="inspector-tools">
  <input
    type="search"
    aria-label="Filter the console"
    placeholder="Filter"
    spellcheck="false"
    autocapitalize="off"
    bind:value={filter}
  />
  {#if wanted}<span class="inspector-count">{matching.length} of {lines.length}</span>{/if}
  <button type="button" onclick={onClear}>Clear</button>
</div>
<ConsoleLines lines={matching} shown {onReveal} />
