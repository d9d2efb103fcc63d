<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { addFont, drawImage, drawSound, soundUrl } from './media';
  import { kindOf } from './names';
  import { formatSize, usageOf } from './usage';
  import Usage from './Usage.svelte';

  interface Props {
    name: string;
    bytes: Uint8Array;
    inLua: boolean;
    lead: Snippet;
  }
  const { name, bytes, inLua, lead }: Props = $props();

  const FAMILY = 'Previewed';
  const kind = $derived(kindOf(name));
  const usage = $derived(usageOf(name, inLua));
  let canvas = $state<HTMLCanvasElement>();
  let room = $state({ width: 0, height: 0 });
  let facts = $state<string>();
  let unreadable = $state(false);
  let source = $state<string>();
  /** Whole pixels for what fits, so that a sprite stays crisp. */
  const zoom = $derived.by(() => {
    if (!facts || !canvas) return 0;
    const fit = Math.min(room.width / canvas.width, room.height / canvas.height) * 0.9;
    return fit >= 1 ? Math.min(Math.floor(fit), 16) : fit;
  });

  async function load(signal: AbortSignal): Promise<void> {
    if (kind === 'image') facts = await drawImage(bytes, canvas!);
    if (kind === 'font') await addFont(bytes, FAMILY, signal);
    if (kind === 'sound') {
      source = soundUrl(name, bytes, signal);
      facts = await drawSound(bytes, canvas!);
    }
  }

  onMount(() => {
    const lifetime = new AbortController();
    load(lifetime.signal).catch(() => (unreadable = true));
    return () => lifetime.abort();
  });
</script>

<div class="code-bar">
  {@render lead()}
  <bdi class="asset-name">{name}</bdi>
  <span class="asset-facts">{facts && `${facts} · `}{formatSize(bytes.length)}</span>
</div>
<div class="asset-view" bind:clientWidth={room.width} bind:clientHeight={room.height}>
  {#if unreadable}
    <p class="asset-problem" role="alert">
      {name} cannot be read: it is damaged, or is not the {kind} that its name says.
    </p>
  {:else if kind === 'image'}
    <div role="img" aria-label="Preview of {name}">
      <canvas
        bind:this={canvas}
        class={['asset-image', { crisp: zoom >= 1 }]}
        style:width="{zoom * (canvas?.width ?? 0)}px"
      ></canvas>
    </div>
  {:else if kind === 'sound'}
    <canvas bind:this={canvas} class="asset-wave" aria-hidden="true"></canvas>
    <audio controls src={source} aria-label="Preview of {name}"></audio>
  {:else if kind === 'font'}
    <div class="asset-font" style:font-family={FAMILY}>
      {#each [48, 32, 16, 8] as size (size)}
        <p style:font-size="{size}px">Wave 12: quick bugs jinx my fez</p>
      {/each}
    </div>
  {:else}
    <p>
      The engine takes images in PNG, JPEG, GIF, WebP and BMP, sounds in WAV, Ogg and MP3, and fonts
      in TTF, OTF and WOFF.
      {#if !inLua}If this file is text, <code>an.readText</code> reads it.{/if}
    </p>
  {/if}
</div>
{#if usage}<Usage code={usage} />{/if}
