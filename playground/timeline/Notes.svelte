<script lang="ts">
  import Icon from '../player/Icon.svelte';
  import type { Player } from '../player/player';
  import type { Divergence } from '../replay/replay';
  import { roughTime } from './time';

  const { player }: { player: Player } = $props();

  let dismissed = $state.raw<Divergence>();
  const divergence = $derived($player.divergence);
  // A demonstration meets the same one on every loop.
  const isNews = $derived(divergence?.from !== dismissed?.from || divergence?.to !== dismissed?.to);
  const isInThePast = $derived($player.state === 'paused' || $player.tick < $player.length);
  const heldBack = $derived(isInThePast ? $player.heldBack : undefined);
  const at = $derived(heldBack?.stack.at(0));

  const between = ({ from, to }: Divergence): string =>
    `between ticks ${from} and ${to} (${roughTime(from)} to ${roughTime(to)})`;

  function dismiss({ currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.parentElement!.parentElement!.focus({ preventScroll: true });
    dismissed = divergence;
  }
</script>

<div class="timeline-notes" aria-live="polite" tabindex="-1">
  {#if divergence && isNews}
    <p>
      <span>
        <b>This run differs from its recording.</b>
        They part {between(divergence)}. The code or the engine may have changed since.
      </span>
      <button type="button" aria-label="Dismiss" onclick={dismiss}><Icon name="close" /></button>
    </p>
  {/if}
  {#if heldBack}
    <p class="timeline-held">
      <span>
        <b>Change not shown.</b>
        {at ? `${at.file}:${at.line}: ` : ''}{heldBack.message}
      </span>
    </p>
  {/if}
</div>
