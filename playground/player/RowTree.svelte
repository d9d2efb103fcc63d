<script lang="ts" generics="Item extends LiveRow">
  import type { SourceLocation } from '../compiler/program';
  import type { LiveRow } from '../runtime/rows';
  import { stepInTree } from './tree-keys';

  interface Props {
    label: string;
    /** Only those that can be seen. */
    rows: Item[];
    open: { has(id: string): boolean };
    onToggle: (id: string) => void;
    onReveal: (at: SourceLocation) => void;
    /** With these it is a list to choose from, where a click chooses and only the arrow opens. */
    chosen?: string;
    onChoose?: (row: Item) => void;
  }
  const { label, rows, open, onToggle, onReveal, chosen, onChoose }: Props = $props();

  const uid = $props.id();
  let element: HTMLElement;
  let currentId = $state<string>();
  const current = $derived(
    Math.max(
      0,
      rows.findIndex(({ id }) => id === (currentId ?? chosen)),
    ),
  );

  function moveTo(index: number): void {
    currentId = rows[index].id;
    onChoose?.(rows[index]);
  }

  function activate({ id, opens, at }: Item): void {
    if (at) onReveal(at);
    else if (opens) onToggle(id);
  }

  function click(index: number, { target }: MouseEvent): void {
    const row = rows[index];
    const onArrow = (target as Element).matches('.player-twist');
    moveTo(index);
    if (onArrow || row.kind === 'note' || !onChoose) activate(row);
  }

  function press(event: KeyboardEvent): void {
    const step = stepInTree(event, rows, current, open.has(rows[current]?.id));
    if (step === undefined) return;
    event.preventDefault();
    if (step === 'activate') return activate(rows[current]);
    moveTo(step);
    element.children[step].scrollIntoView({ block: 'nearest' });
  }
</script>

<!-- The focus stays here, since the rows of a running game come and go. -->
<div
  bind:this={element}
  class="player-tree"
  role="tree"
  aria-label={label}
  aria-activedescendant={rows.length > 0 ? `${uid}-${current}` : undefined}
  tabindex="0"
  onkeydown={press}
>
  {#each rows as { id, depth, key, text, kind, opens, at }, index (index)}
    <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
    <div
      id="{uid}-{index}"
      class={['player-row', { current: index === current, leads: at }]}
      role="treeitem"
      aria-level={depth + 1}
      aria-expanded={opens ? open.has(id) : undefined}
      aria-selected={onChoose ? id === chosen : index === current}
      title={text.length > 30 ? text : undefined}
      style:--depth={depth}
      onclick={(event) => click(index, event)}
    >
      {#if opens}<span class="player-twist"></span>{/if}
      {#if key}<span class="key">{key}{onChoose ? '' : ':'}</span>{/if}
      <span class={kind}>{text}</span>
    </div>
  {/each}
</div>
