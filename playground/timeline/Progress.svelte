<script lang="ts">
  import type { Player } from '../player/player';
  import { nearestThumbnail } from './playhead';
  import Thumbnail from './Thumbnail.svelte';
  import { exactTime } from './time';

  const { player }: { player: Player } = $props();

  const seeking = $derived($player.seeking);
  const rewriting = $derived($player.rewriting);
</script>

{#if seeking?.progress !== undefined}
  <div class="timeline-seeking">
    <Thumbnail picture={nearestThumbnail($player, seeking.to)} />
    <progress class="timeline-progress" aria-label="Seeking" value={seeking.progress}></progress>
    <p>{exactTime(seeking.to)}</p>
  </div>
{:else if rewriting !== undefined}
  <progress
    class="timeline-progress timeline-rewriting"
    aria-label="Changing the past"
    value={rewriting}
  ></progress>
{/if}
