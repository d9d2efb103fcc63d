<script lang="ts">
  import { untrack } from 'svelte';
  import { browserMemory } from '../drafts/memory';

  interface Props {
    /** What the size is remembered as. */
    name: string;
    label: string;
    /** It gets the size as `--size`, and its own styles set the limits. */
    pane: HTMLElement | undefined;
    /** Where the pane lies. */
    side: 'left' | 'right' | 'below';
  }
  const { name, label, pane, side }: Props = $props();

  const KEY_STEP = 24;
  const key = untrack(() => `pane:${name}`);
  const upright = $derived(side !== 'below');
  const direction = $derived(side === 'left' ? 1 : -1);
  let share = $state(0);
  let drag: { from: number; size: number } | undefined;

  const sizeOf = (element: HTMLElement): number =>
    upright ? element.offsetWidth : element.offsetHeight;
  const placeOf = (event: PointerEvent): number => (upright ? event.clientX : event.clientY);

  $effect(() => {
    if (!pane) return;
    apply(browserMemory.get<number>(key));
    const observer = new ResizeObserver(() => {
      share = Math.round((100 * sizeOf(pane)) / (sizeOf(pane.parentElement!) || Infinity));
    });
    observer.observe(pane);
    return () => observer.disconnect();
  });

  function apply(size: number | undefined): void {
    pane!.style.setProperty('--size', size === undefined ? null : `${Math.max(0, size)}px`);
  }

  function resize(size: number | undefined): void {
    apply(size);
    browserMemory.set(key, size === undefined ? undefined : sizeOf(pane!));
  }

  function onpointerdown(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button !== 0) return;
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    drag = { from: placeOf(event), size: sizeOf(pane!) };
  }

  function onkeydown(event: KeyboardEvent): void {
    const [back, on] = upright ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown'];
    const sizes: Record<string, number | undefined> = {
      [back]: sizeOf(pane!) - direction * KEY_STEP,
      [on]: sizeOf(pane!) + direction * KEY_STEP,
      Home: 0,
      End: sizeOf(pane!.parentElement!),
      Enter: undefined,
    };
    if (!(event.key in sizes)) return;
    event.preventDefault();
    resize(sizes[event.key]);
  }
</script>

<!-- A separator that takes the focus is a widget, though Svelte does not think so. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={['splitter', { upright }]}
  role="separator"
  tabindex="0"
  aria-label={label}
  aria-orientation={upright ? 'vertical' : 'horizontal'}
  aria-valuenow={share}
  {onkeydown}
  {onpointerdown}
  onpointermove={(event) => drag && resize(drag.size + direction * (placeOf(event) - drag.from))}
  onlostpointercapture={() => (drag = undefined)}
  ondblclick={() => resize(undefined)}
></div>
