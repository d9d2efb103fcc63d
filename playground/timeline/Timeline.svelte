<script lang="ts">
  import type { Snippet } from 'svelte';
  import { TICKS_PER_SECOND } from '../../engine/core/time';
  import type { Player } from '../player/player';
  import { SPEEDS } from '../player/timeline';
  import type { Span } from './capture/clip';
  import { isMoving, playheadOf } from './playhead';
  import StepButton from './StepButton.svelte';
  import { exactTime, roughTime } from './time';
  import Track from './Track.svelte';

  interface Props {
    player: Player;
    /** Marked on the track. */
    span?: Span;
    /** Stands at the row's end. */
    children: Snippet;
  }
  const { player, span, children }: Props = $props();

  const FRACTIONS: Record<number, string | undefined> = { 0.25: '¼', 0.5: '½' };

  const running = $derived(isMoving($player));
  const playhead = $derived(playheadOf($player));
  // Hundredths that whirl under every figure would draw the eye from the text.
  const time = $derived(running ? roughTime(playhead) : exactTime(playhead));
  // Rounded up, or the playhead would seem to pass it.
  const total = $derived(roughTime($player.length + TICKS_PER_SECOND - 1));
  const live = $derived(running && $player.source === 'own' && playhead >= $player.length);
  const speed = $derived($player.speed);
</script>

<div class={['timeline', { held: !running && $player.length > 0 }]}>
  <StepButton {player} way="back" />
  <StepButton {player} way="forward" />
  <Track {player} {span} />
  <!-- Its width is that of the longest time, so the track stays put under a drag. -->
  <p class="timeline-time" style:--digits={total.length}>
    <span>{time}</span>{#if !live}<span class="timeline-total">/ {total}</span>{/if}
  </p>
  <select
    class={{ changed: speed !== 1 }}
    aria-label="Playback rate"
    title="Playback rate"
    value={speed}
    onchange={({ currentTarget }) => player.timeline.setSpeed(Number(currentTarget.value))}
  >
    {#each SPEEDS as value (value)}<option {value}>{FRACTIONS[value] ?? value}×</option>{/each}
  </select>
  {@render children()}
</div>
