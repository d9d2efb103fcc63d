<script lang="ts">
  import type { SourceLocation } from '../compiler/program';
  import Icon from './Icon.svelte';
  import type { Player } from './player';

  const { player, onReveal }: { player: Player; onReveal: (at: SourceLocation) => void } = $props();

  let element: HTMLElement;
  /** For a browser that lets only videos go fullscreen, as on the iPhone. */
  let fillsWindow = $state(false);
  let fullscreen = $state(false);
  const problem = $derived($player.problem);
  const playable = $derived($player.state === 'running' && $player.claims.length > 0);
  const touchScreen = matchMedia('(pointer: coarse)').matches;

  export function bringIntoView(): void {
    const { top, bottom } = element.getBoundingClientRect();
    if (bottom <= 0 || top >= innerHeight) element.scrollIntoView({ block: 'nearest' });
  }

  export async function enterFullscreen(): Promise<void> {
    if (document.fullscreenEnabled) await element.requestFullscreen();
    else fillsWindow = true;
    player.focus();
  }

  function leaveFullscreen(): void {
    fillsWindow = false;
    if (document.fullscreenElement === element) void document.exitFullscreen();
  }
</script>

<!-- The stage takes the focus when Escape is pressed in the game. -->
<div
  bind:this={element}
  class={['player-stage', { focused: $player.focused, 'fills-window': fillsWindow }]}
  tabindex="-1"
  onfocus={leaveFullscreen}
  onfullscreenchange={() => (fullscreen = document.fullscreenElement === element)}
>
  <div class="player-frame"></div>
  {#if problem}
    <div class="player-problem" role="alert">
      <p>{problem.message}</p>
      {#each problem.stack as at, depth (depth)}
        <button type="button" onclick={() => onReveal(at)}>{at.file}:{at.line}</button>
      {/each}
    </div>
  {:else if $player.starting}
    <p class="player-note player-loading">Starting…</p>
  {:else if $player.state === 'idle'}
    <button type="button" class="player-poster" onclick={() => player.run()}>
      <Icon name="run" /> Start
    </button>
  {:else if $player.state === 'paused'}
    <p class="player-badge">Paused</p>
  {:else if playable && !$player.focused}
    <p class="player-badge">{touchScreen ? 'Tap' : 'Click'} to play</p>
  {:else if playable && !touchScreen}
    <p class="player-badge fading">Esc to leave</p>
  {/if}
  {#if fillsWindow || (fullscreen && touchScreen)}
    <button
      type="button"
      class="player-exit"
      aria-label="Leave fullscreen"
      onclick={leaveFullscreen}
    >
      <Icon name="close" />
    </button>
  {/if}
</div>
