<script lang="ts">
  import ConsoleLines from '../player/ConsoleLines.svelte';
  import type { ToolsProps } from '../player/element';

  const { player }: ToolsProps = $props();
</script>

<ConsoleLines lines={$player.lines} shown />
