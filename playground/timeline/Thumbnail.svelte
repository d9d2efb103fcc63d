<script lang="ts">
  const { picture }: { picture: ImageBitmap | undefined } = $props();

  function paint(canvas: HTMLCanvasElement): void {
    if (!picture) return;
    canvas.width = picture.width;
    canvas.height = picture.height;
    canvas.getContext('2d')!.drawImage(picture, 0, 0);
  }
</script>

{#if picture}<canvas class="timeline-thumbnail" aria-hidden="true" {@attach paint}></canvas>{/if}
