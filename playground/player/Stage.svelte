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

  async function leaveFullscreen(): Promise<void> {
    fillsWindow = false;
    if (document.fullscreenElement === element) await document.exitFullscreen();
  }

  async function reveal(at: SourceLocation): Promise<void> {
    await leaveFullscreen();
    onReveal(at);
  }

  /** The button is about to go, so the game takes the focus from it. */
  function start(): void {
    player.run();
    player.focus();
  }
</script>

<div
  bind:this={element}
  class={['player-stage', { focused: $player.focused, 'fills-window': fillsWindow }]}
  onfullscreenchange={() => (fullscreen = document.fullscreenElement === element)}
>
  <div class="player-frame"></div>
  <!-- Escape puts the focus here: past the game, so that Tab goes on even if the game uses Tab. -->
  <div class="player-outside" tabindex="-1" onfocus={leaveFullscreen}></div>
  {#if problem}
    <div class="player-problem" role="alert">
      <p>{problem.message}</p>
      {#each problem.stack as at, depth (depth)}
        <button type="button" onclick={() => reveal(at)}>{at.file}:{at.line}</button>
      {/each}
    </div>
  {:else if $player.starting}
    <p class="player-note player-loading">Starting…</p>
  {:else if $player.state === 'idle'}
    <button type="button" class="player-poster" onclick={start}>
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
