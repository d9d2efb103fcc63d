<script lang="ts">
  import { tick } from 'svelte';
  import type { SourceLocation } from '../compiler/program';
  import { arrival } from '../undownloaded';
  import type LineDetail from './LineDetail.svelte';
  import type { PlayerView } from './view';

  type Line = PlayerView['lines'][number];
  interface Props {
    lines: Line[];
    shown: boolean;
    onReveal: (at: SourceLocation) => void;
  }
  const { lines, shown, onReveal }: Props = $props();

  /** Lines come in groups, so that the browser can skip those that are out of view. */
  const GROUP = 10;

  let element: HTMLElement;
  let height = $state(0);
  /** It keeps to the newest line until the reader scrolls up. */
  let following = true;
  /** Fetched when a line is first opened, since few in a page ever are. */
  let Detail = $state.raw<typeof LineDetail>();
  let expanded = $state.raw<number[]>([]);
  const groups = $derived.by(() => {
    const groups: { key: number; lines: Line[] }[] = [];
    for (const line of lines) {
      const key = Math.floor(line.id / GROUP);
      if (groups.at(-1)?.key !== key) groups.push({ key, lines: [] });
      groups.at(-1)!.lines.push(line);
    }
    return groups;
  });

  $effect(() => {
    if (lines.length === 0) [following, expanded] = [true, []];
    else if (following && height > 0) element.scrollTop = element.scrollHeight;
  });

  function noteScroll(): void {
    if (element.clientHeight === 0) return;
    following = element.scrollTop + element.clientHeight >= element.scrollHeight - 24;
  }

  async function toggle(id: number, { target, currentTarget }: MouseEvent): Promise<void> {
    const row = currentTarget as HTMLElement;
    const onArrow = (target as Element).matches('.player-twist');
    if (!onArrow && (target !== row || !getSelection()?.isCollapsed)) return;
    Detail ??= (await arrival("The console's details", import('./LineDetail.svelte')))?.default;
    if (!Detail) return;
    const opening = !expanded.includes(id);
    expanded = opening ? [...expanded, id] : expanded.filter((each) => each !== id);
    await tick();
    if (opening) {
      // As much of what has opened as fits, without losing the line itself.
      const top = element.getBoundingClientRect().top;
      const hidden =
        (row.nextElementSibling ?? row).getBoundingClientRect().bottom - top - element.clientHeight;
      element.scrollTop += Math.max(0, Math.min(hidden, row.getBoundingClientRect().top - top));
    }
    noteScroll();
  }

  /** The arrows go through the lines' buttons, so that Tab need not. */
  function press(event: KeyboardEvent): void {
    const { key, target, defaultPrevented } = event;
    if (defaultPrevented || !(target instanceof HTMLElement)) return;
    const wrongWay = { ArrowRight: 'false', ArrowLeft: 'true' }[key];
    if (wrongWay && target.ariaExpanded === wrongWay) target.click();
    const step = { ArrowUp: -1, ArrowDown: 1 }[key];
    const buttons = step ? [...element.querySelectorAll<HTMLElement>('button')] : [];
    if (!step || buttons.length === 0) return;
    event.preventDefault();
    const index = buttons.indexOf(target);
    (index < 0 ? buttons.at(-1) : buttons[index + step])?.focus();
  }
</script>

<!-- No white space may come between the parts of a line, since it would be shown and copied. -->
<!-- prettier-ignore -->
{#snippet row({ id, level, text, count, at, detail }: Line, open: boolean)}
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
  <p class={[level, { opens: detail }]} onclick={(event) => detail && toggle(id, event)}>{#if at}<button type="button" class="player-origin" tabindex="-1" aria-label="Logged at {at.file}:{at.line}" data-at="{at.file}:{at.line}" onclick={() => onReveal(at)}></button>{/if}{#if detail}<button type="button" class="player-twist" tabindex="-1" aria-label="Details" aria-expanded={open}></button>{/if}{text}{#if count > 1}<span class="player-repeat">&nbsp;×{count}</span>{/if}</p>{#if detail && open}<Detail {detail} {onReveal} />{/if}
{/snippet}

<!-- It scrolls, so the keyboard must be able to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  bind:this={element}
  bind:offsetHeight={height}
  class={['player-console', { shown }]}
  role="log"
  aria-label="Console"
  tabindex={lines.length > 0 ? 0 : -1}
  onscroll={noteScroll}
  onkeydown={press}
>
  {#each groups as group, index (group.key)}
    <div
      class={['player-lines', { earlier: index < groups.length - 2 }]}
      style:--count={group.lines.length}
    >
      {#each group.lines as line (line.id)}{@render row(line, expanded.includes(line.id))}{/each}
    </div>
  {/each}
</div>
