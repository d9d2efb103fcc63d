<script lang="ts">
  import type { SourceLocation } from '../compiler/program';
  import Badges from '../timeline/Badges.svelte';
  import Notes from '../timeline/Notes.svelte';
  import { isMoving, togglePlaying } from '../timeline/playhead';
  import Progress from '../timeline/Progress.svelte';
  import Timeline from '../timeline/Timeline.svelte';
  import Icon from './Icon.svelte';
  import type { Player } from './player';
  import { troubleOf } from './view';

  interface Props {
    player: Player;
    /** It fills the screen or the window. */
    enlarged: boolean;
    onReveal: (at: SourceLocation) => void;
    /** The reader wants a link to the problem. */
    onReport: () => void;
  }
  let { player, enlarged = $bindable(), onReveal, onReport }: Props = $props();

  let element: HTMLElement;
  /** For a browser that lets only videos go fullscreen, as on the iPhone. */
  let fillsWindow = $state(false);
  const problem = $derived(troubleOf($player));
  const running = $derived(isMoving($player));
  const touchScreen = matchMedia('(pointer: coarse)').matches;

  export function bringIntoView(): void {
    const { top, bottom } = element.getBoundingClientRect();
    if (bottom <= 0 || top >= innerHeight) element.scrollIntoView({ block: 'nearest' });
  }

  export async function enterFullscreen(): Promise<void> {
    if (document.fullscreenEnabled) await element.requestFullscreen();
    else enlarged = fillsWindow = true;
    player.focus();
  }

  async function leaveFullscreen(): Promise<void> {
    enlarged = fillsWindow = false;
    if (document.fullscreenElement === element) await document.exitFullscreen();
  }

  async function reveal(at: SourceLocation): Promise<void> {
    await leaveFullscreen();
    onReveal(at);
  }

  async function report(): Promise<void> {
    await leaveFullscreen();
    onReport();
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
  onfullscreenchange={() => (enlarged = document.fullscreenElement === element)}
>
  <div class="player-frame"></div>
  <!-- Escape puts the focus here: past the game, so that Tab goes on even if the game uses Tab. -->
  <div class="player-outside" tabindex="-1" onfocus={leaveFullscreen}></div>
  {#if $player.starting}
    <p class="player-note player-loading">Starting…</p>
  {:else if $player.state === 'idle'}
    <button type="button" class="player-poster" onclick={start}>
      <Icon name="run" /> Start
    </button>
  {:else}
    <Progress {player} />
    <Badges {player} {touchScreen} />
  {/if}
  <div class={['player-foot', { away: running }]}>
    <Notes {player} />
    {#if problem}
      <div class="player-problem">
        <div role="alert">
          <p>{problem.message}</p>
          {#each problem.stack as at, depth (depth)}
            <button type="button" onclick={() => reveal(at)}>{at.file}:{at.line}</button>
          {/each}
        </div>
        {#if $player.length > 0}
          <button type="button" onclick={report}>Get a link that replays up to here</button>
        {/if}
      </div>
    {/if}
    {#if enlarged}
      <Timeline {player}>
        <button
          type="button"
          aria-label={running ? 'Hold still' : 'Play on'}
          onclick={() => togglePlaying(player)}
        >
          <Icon name={running ? 'pause' : 'run'} />
        </button>
      </Timeline>
    {/if}
  </div>
  {#if fillsWindow || (enlarged && touchScreen)}
    <button
      type="button"
      class="player-exit"
      aria-label="Leave fullscreen"
      onclick={leaveFullscreen}
    >
      <Icon name="close" />
    </button>
    {#if running}
      <button
        type="button"
        class="player-exit player-hold"
        aria-label="Stop and rewind"
        onclick={() => player.pause()}
      >
        <Icon name="pause" />
      </button>
    {/if}
  {/if}
</div>
