<script lang="ts">
  import Icon from '../player/Icon.svelte';
  import type { Player } from '../player/player';

  const { player, touchScreen }: { player: Player; touchScreen: boolean } = $props();

  const RECORDINGS = { demo: 'Demo', shared: 'Replay', own: 'Replay' };

  const state = $derived($player.seeking ? 'paused' : $player.state);
  const source = $derived($player.source);
  const running = $derived(state === 'running');
  /** A demonstration's end is no end, and a shared run's is still another's. */
  const recorded = $derived($player.tick < $player.length || source !== 'own');
  const playable = $derived(running && $player.claims.length > 0);
  const invites = $derived(source === 'shared' && !running);
  const press = $derived(touchScreen ? 'Tap' : 'Click');

  /** The button is about to go, and the game would take keys as a sign to take over. */
  function watch({ currentTarget }: { currentTarget: HTMLElement }): void {
    const scope = document.fullscreenElement ?? currentTarget.closest('anchor-player')!;
    scope.querySelector<HTMLElement>('.timeline input')!.focus({ preventScroll: true });
    player.timeline.seek(0);
    player.run();
  }
</script>

<div class="player-badges">
  {#if invites}
    <button type="button" class="player-badge lit" onclick={watch}>
      <Icon name="run" /> Watch from the start
    </button>
  {:else if state === 'paused'}
    <p class="player-badge">Paused</p>
  {:else if running && recorded}
    <p class="player-badge">{RECORDINGS[source]}</p>
  {:else if playable && !$player.focused}
    <p class="player-badge">{press} to play</p>
  {:else if playable && !touchScreen}
    <p class="player-badge fading">Esc to leave</p>
  {/if}
  {#if recorded && (running || state === 'paused')}
    <button
      type="button"
      class="player-badge"
      aria-label="Take over"
      title="Play on from here, in place of what was recorded"
      onclick={() => player.timeline.takeOver()}
    >
      {playable ? `${press} to take over` : 'Take over'}
    </button>
  {/if}
</div>
