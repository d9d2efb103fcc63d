<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { SourceLocation } from '../compiler/program';
  import { readDetail, toggle, visibleRows } from './line-detail';
  import RowTree from './RowTree.svelte';

  const { detail, onReveal }: { detail: string; onReveal: (at: SourceLocation) => void } = $props();

  const open = new SvelteSet<string>();
  const all = $derived(readDetail(detail));
  const rows = $derived(visibleRows(all, open));
</script>

<RowTree label="Details" {rows} {open} onToggle={(id) => toggle(open, id)} {onReveal} />
