<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import '../sharing/share-panel.css';
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    /** Sets its position in the window. */
    place: (panel: HTMLElement) => void;
    onClose: () => void;
    /** The reader has pressed something outside it. */
    onLeave: (target: Element) => void;
    children: Snippet;
  }
  const { label, place, onClose, onLeave, children }: Props = $props();

  let panel: HTMLElement;
  const follow = (): void => place(panel);

  onMount(() => {
    // The top layer, where no pane or player can clip it.
    panel.showPopover();
    const observer = new ResizeObserver(follow);
    observer.observe(panel);
    panel.focus({ preventScroll: true });
    return () => observer.disconnect();
  });
</script>

<svelte:window
  onresize={follow}
  onscrollcapture={follow}
  onpointerdown={({ target }) => panel.contains(target as Node) || onLeave(target as Element)}
/>

<div
  bind:this={panel}
  class="sharing"
  popover="manual"
  role="dialog"
  aria-label={label}
  tabindex="-1"
  onkeydown={({ key }) => key === 'Escape' && onClose()}
>
  {@render children()}
  <button type="button" class="sharing-close" aria-label="Close" onclick={onClose}>
    <Icon name="close" />
  </button>
</div>
