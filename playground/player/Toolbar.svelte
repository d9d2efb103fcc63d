<script lang="ts">
  import Icon from './Icon.svelte';
  import type { ICONS } from './icons';
  import type { Player } from './player';
  import { shareUrl } from './share';
  import SharePanel from './SharePanel.svelte';

  interface Props {
    player: Player;
    base: string;
    inPlayground: boolean;
    onPlay: () => void;
    onFullscreen: () => void;
  }
  const { player, base, inPlayground, onPlay, onFullscreen }: Props = $props();

  let bar: HTMLElement;
  const project = $derived($player.project);
  let shared = $state.raw<{ of: typeof project; url?: string; failure?: string }>();
  const audible = $derived($player.sound === 'on');
  const wantsRun = $derived($player.edited || !($player.state === 'running' || $player.starting));

  async function withLink(use: (url: string) => void): Promise<void> {
    try {
      const url = await shareUrl(project, base);
      use(url);
    } catch (error) {
      shared = { of: project, failure: `No link could be made. ${(error as Error).message}` };
    }
  }

  function play(action: 'run' | 'restart'): void {
    onPlay();
    player[action]();
  }

  function share(): void {
    const of = project;
    void withLink((url) => (shared = { of, url }));
  }

  function closeShare(): void {
    shared = undefined;
    bar.querySelector<HTMLElement>('.player-share-button')?.focus();
  }
</script>

{#snippet action(icon: keyof typeof ICONS, label: string, onclick: () => void, style = '')}
  <button type="button" class="player-{icon}-button {style}" title={label} {onclick}>
    <Icon name={icon} /><span>{label}</span>
  </button>
{/snippet}

<div class="player-bar" bind:this={bar}>
  {@render action('run', 'Run', () => play('run'), wantsRun ? 'lit' : '')}
  {@render action('pause', 'Pause', () => player.pause())}
  {@render action('restart', 'Restart', () => play('restart'))}
  <!-- It comes into the bar's spare room, so nothing moves. -->
  {#if $player.sounded}
    {@render action(
      audible ? 'mute' : 'unmute',
      audible ? 'Mute' : 'Unmute',
      () => player.setMuted(audible),
      'player-sound',
    )}
  {/if}
  {@render action('share', 'Share', share)}
  {#if !inPlayground}
    {@render action('open', 'Open in playground', () => withLink((url) => location.assign(url)))}
  {/if}
  {@render action('fullscreen', 'Fullscreen', onFullscreen)}
  <!-- A link to code or sliders that have since changed would mislead, so it goes away. -->
  {#if shared?.of === project}
    {#key shared}
      <SharePanel url={shared.url} failure={shared.failure} onClose={closeShare} />
    {/key}
  {/if}
</div>
