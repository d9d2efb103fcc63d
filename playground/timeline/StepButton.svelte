<script lang="ts">
  import { onDestroy } from 'svelte';
  import Icon from '../player/Icon.svelte';
  import type { Player } from '../player/player';
  import { TIMELINE_ICONS } from './icons';
  import { moveByKey } from './playhead';

  const { player, way }: { player: Player; way: 'back' | 'forward' } = $props();

  const FIRST_REPEAT_MS = 400;
  const REPEAT_MS = 40;

  let timer: ReturnType<typeof setTimeout> | undefined;
  /** The click that ends a long press is not one more step. */
  let repeated = false;
  const step = (): void => player.timeline.step(way === 'back' ? -1 : 1);
  const release = (): void => clearTimeout(timer);

  function repeatAfter(delay: number): void {
    release();
    timer = setTimeout(() => {
      repeated = true;
      step();
      repeatAfter(REPEAT_MS);
    }, delay);
  }

  function onpointerdown({ button }: PointerEvent): void {
    repeated = false;
    if (button === 0) repeatAfter(FIRST_REPEAT_MS);
  }

  function onkeydown(event: KeyboardEvent): void {
    // A held Enter clicks again and again by itself, and a held Space does not.
    repeated = event.key === ' ' && event.repeat;
    if (repeated) step();
    else if (moveByKey(player, event)) event.preventDefault();
  }

  onDestroy(release);
</script>

<button
  type="button"
  aria-label="Step {way}"
  title="Step {way} one frame"
  disabled={$player.length === 0}
  onclick={() => repeated || step()}
  {onkeydown}
  {onpointerdown}
  onpointerup={release}
  onpointerleave={release}
  oncontextmenu={(event) => repeated && event.preventDefault()}
>
  <Icon path={TIMELINE_ICONS[way]} />
</button>
