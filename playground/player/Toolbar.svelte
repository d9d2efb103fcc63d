<script lang="ts">
  import type SharePanel from '../sharing/SharePanel.svelte';
  import { arrival } from '../undownloaded';
  import Icon from './Icon.svelte';
  import type { ICONS } from './icons';
  import type { Player } from './player';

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
  let shared = $state.raw<{ of: typeof project; withReplay: boolean; Panel: typeof SharePanel }>();
  const audible = $derived($player.sound === 'on');
  const wantsRun = $derived($player.edited || !($player.state === 'running' || $player.starting));

  function play(action: 'run' | 'restart'): void {
    onPlay();
    player[action]();
  }

  export async function share(withReplay = false): Promise<void> {
    const panel = await arrival('Sharing', import('../sharing/SharePanel.svelte'));
    shared = panel && { of: project, withReplay, Panel: panel.default };
  }

  async function open(): Promise<void> {
    try {
      const { openInPlayground } = await import('../sharing/open-in-playground');
      await openInPlayground(player, base);
    } catch {
      // The panel says why there is no link, and offers the file.
      await share();
    }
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
  {@render action('share', 'Share', () => share())}
  {#if !inPlayground}
    {@render action('open', 'Open in playground', open)}
  {/if}
  {@render action('fullscreen', 'Fullscreen', onFullscreen)}
  <!-- A link to code or sliders that have since changed would mislead, so it goes away. -->
  {#if shared?.of === project}
    {#key shared}
      <shared.Panel
        {player}
        withReplay={shared.withReplay}
        {base}
        cells={$player.controls.length + $player.readouts.length}
        onClose={closeShare}
        onLeave={() => (shared = undefined)}
      />
    {/key}
  {/if}
</div>
