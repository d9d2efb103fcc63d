<script lang="ts">
  import { flushSync } from 'svelte';
  import { TICKS_PER_FRAME, TICKS_PER_SECOND } from '../../engine/core/time';
  import type { Player } from '../player/player';
  import { frameAt } from '../replay/frame-at';
  import type { Span } from './capture/clip';
  import { isMoving, moveByKey, nearestThumbnail, playheadOf, togglePlaying } from './playhead';
  import Thumbnail from './Thumbnail.svelte';
  import { exactTime, nearestDrawn, spokenTime } from './time';

  const { player, span }: { player: Player; span?: Span } = $props();

  const FINGER_PIXELS = 20;
  const IDLE_STEP = TICKS_PER_SECOND / 4;

  let rail: HTMLElement;
  let width = $state(1);
  let focused = $state(false);
  /** How far along the pointer is, from 0 to 1. */
  let hover = $state<number>();
  let dragging = $state(false);
  /** A browser moves a slider as soon as a finger lands, which may only be the start of a scroll. */
  let touch: { x: number; paused: boolean } | undefined;
  const length = $derived($player.length);
  const playhead = $derived(playheadOf($player));
  const running = $derived(isMoving($player));
  const divergence = $derived($player.divergence);
  const partOf = (tick: number): number => Math.min(1, tick / (length || 1));
  const tickAt = (part: number): number => frameAt(nearestDrawn(part * length), length);
  // Any change here makes the page draw a frame, so in play the head moves by whole pixels,
  // and the input keeps exact time only while someone is at it.
  const part = $derived(Math.round(partOf(playhead) * width) / (width || 1));
  const lag = $derived(running && !focused && hover === undefined ? playhead % IDLE_STEP : 0);
  const spoken = $derived(running ? playhead - (playhead % TICKS_PER_SECOND) : playhead);
  /** A future that has not been played yet has no thumbnails, and a far one would mislead. */
  const nearEnough = $derived(Math.max(3 * TICKS_PER_SECOND, length / 16));
  const previewed = $derived.by(() => {
    if (dragging) return playhead;
    return hover === undefined ? undefined : tickAt(hover);
  });

  function partAt(clientX: number): number {
    const { left } = rail.getBoundingClientRect();
    return Math.max(0, Math.min(1, (clientX - left) / width));
  }

  function onpointerdown({ button, pointerType, clientX }: PointerEvent): void {
    if (button !== 0 || length === 0) return;
    const isOnHead = Math.abs(partAt(clientX) - part) * width < FINGER_PIXELS;
    touch = pointerType === 'touch' ? { x: clientX, paused: running && isOnHead } : undefined;
    dragging = !touch;
    if (dragging || isOnHead) player.pause();
  }

  function onpointermove({ clientX }: PointerEvent): void {
    if (!touch) return void (hover = partAt(clientX));
    dragging ||= Math.abs(clientX - touch.x) > FINGER_PIXELS / 2;
    if (dragging) player.timeline.seek(tickAt(partAt(clientX)));
  }

  function onpointerup(): void {
    if (touch && !dragging) player.timeline.seek(tickAt(partAt(touch.x)));
    [touch, dragging] = [undefined, false];
  }

  /** The finger was only scrolling the page. */
  function onpointercancel(): void {
    if (touch?.paused && !dragging && !$player.edited) player.run();
    [touch, dragging] = [undefined, false];
  }

  function oninput({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (!touch) player.timeline.seek(currentTarget.valueAsNumber);
    // The playhead may not have followed: tick 0 has no picture, for one.
    currentTarget.valueAsNumber = playheadOf(player.view);
  }

  function onkeydown(event: KeyboardEvent): void {
    hover = undefined;
    if (event.key !== ' ' && !moveByKey(player, event)) return;
    event.preventDefault();
    if (event.key === ' ' && !event.repeat) togglePlaying(player);
  }
</script>

{#snippet mark({ from, to }: Span, kind: string)}
  <div
    class="timeline-{kind}"
    style:left="{100 * partOf(from)}%"
    style:right="{100 - 100 * partOf(to)}%"
  ></div>
{/snippet}

<svelte:window {onpointerup} />

<div class="timeline-track">
  <!-- It takes the events unseen, and the rail shows it. -->
  <input
    type="range"
    aria-label="Timeline"
    aria-valuetext={spokenTime(spoken)}
    min="0"
    max={playhead < length ? length : length - lag}
    step={TICKS_PER_FRAME}
    value={Math.min(playhead, length) - lag}
    disabled={length === 0}
    onfocus={() => flushSync(() => (focused = true))}
    onblur={() => (focused = false)}
    {oninput}
    {onkeydown}
    {onpointerdown}
    {onpointermove}
    {onpointercancel}
    onpointerleave={() => (hover = undefined)}
  />
  <div class="timeline-rail" bind:this={rail} bind:offsetWidth={width}>
    {#if span}{@render mark(span, 'span')}{/if}
    <div class="timeline-past" style:scale="{part} 1"></div>
    {#if divergence}{@render mark(divergence, 'divergence')}{/if}
    <div class="timeline-head" style:translate="{100 * (part - 1)}%"></div>
    {#if previewed !== undefined && length > 0}
      <div
        class="timeline-preview"
        style:--at="{100 * (dragging ? part : hover!)}%"
        aria-hidden="true"
      >
        <Thumbnail picture={nearestThumbnail($player, previewed, nearEnough)} />
        {exactTime(previewed)}
      </div>
    {/if}
  </div>
</div>
