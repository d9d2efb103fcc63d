<script lang="ts">
  import Icon from '../player/Icon.svelte';
  import type { Player } from '../player/player';
  import { arrival } from '../undownloaded';
  import type CapturePanel from './capture/CapturePanel.svelte';
  import type { Span } from './capture/clip';
  import { TIMELINE_ICONS } from './icons';

  interface Props {
    player: Player;
    inPlayground: boolean;
    /** What the open panel would capture. */
    span?: Span;
  }
  let { player, inPlayground, span = $bindable() }: Props = $props();

  let button: HTMLElement;
  let Panel = $state.raw<typeof CapturePanel>();
  let open = $state(false);

  async function toggle(): Promise<void> {
    if (open) return close();
    player.pause();
    Panel = (await arrival('Capture', import('./capture/CapturePanel.svelte')))?.default;
    open = Panel !== undefined;
  }

  function close(): void {
    open = false;
    button.focus();
  }
</script>

<button
  bind:this={button}
  type="button"
  aria-label="Capture"
  title="Save a picture, a clip or the replay"
  aria-haspopup="dialog"
  aria-expanded={open}
  disabled={$player.length === 0 && !$player.project.replay && !open}
  onclick={toggle}
>
  <Icon path={TIMELINE_ICONS.capture} />
</button>
{#if Panel && open}
  <Panel
    {player}
    {inPlayground}
    onSpan={(chosen) => (span = chosen)}
    onClose={close}
    onLeave={() => (open = false)}
  />
{/if}
