<script lang="ts">
  import Inspector from '../inspector/Inspector.svelte';
  import type { ToolsProps } from '../player/element';
  import Splitter from './Splitter.svelte';

  const props: ToolsProps = $props();

  let pane = $state<HTMLElement>();
</script>

<Splitter name="tools" label="Height of the console" {pane} side="below" />
<div class="desk-tools" bind:this={pane}><Inspector {...props} /></div>
