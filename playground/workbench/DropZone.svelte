<script lang="ts">
  import { droppedFiles } from '../files/dropped';
  import type { Upload } from '../files/edits';

  const { onDrop }: { onDrop: (uploads: Upload[]) => void } = $props();

  let dragging = $state(false);

  /** Files are taken before the editor sees them, which would paste in their bytes. */
  function claim(event: DragEvent): boolean {
    if (!event.dataTransfer?.types.includes('Files')) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  function drop(event: DragEvent): void {
    dragging = false;
    if (claim(event)) void droppedFiles(event.dataTransfer!).then(onDrop);
  }
</script>

<svelte:window
  ondragentercapture={(event) => (dragging = claim(event))}
  ondragovercapture={(event) => (dragging = claim(event))}
  ondragleave={({ relatedTarget }) => (dragging &&= relatedTarget !== null)}
  ondropcapture={drop}
/>

<!-- It also covers the game's frame, which would keep the drop to itself. -->
{#if dragging}
  <div class="drop-zone">
    <p class="kicker">Drop to add</p>
    <p>
      Images, sounds, fonts, shaders, scripts and a replay join this project. A zip, or a folder
      with a main file, opens as a new one.
    </p>
  </div>
{/if}
