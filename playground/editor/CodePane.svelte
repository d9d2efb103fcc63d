<script lang="ts">
  import { redo, undo } from '@codemirror/commands';
  import { closeSearchPanel, openSearchPanel } from '@codemirror/search';
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { AssistantState } from '../language/assistant';
  import Icon from '../player/Icon.svelte';
  import type { Player } from '../player/player';
  import { fileNames } from '../project/project';
  import type { Notice } from './actions';
  import { IS_APPLE } from './dom';
  import type { Editor } from './editor';
  import { EDITOR_ICONS } from './icons';
  import Notices from './Notices.svelte';
  import { Session } from './session';
  import { carriesOn, runsAsYouType } from './settings';

  interface Props {
    player: Player;
    base: string;
    /** The file being shown. */
    current?: string;
    /** The files in which the language service has found errors. */
    faulty?: string[];
    /** Without tabs, the bar names the current file. */
    tabs?: boolean;
    /** Stands before that name. */
    lead?: Snippet;
  }
  let {
    player,
    base,
    current = $bindable(),
    faulty = $bindable(),
    tabs = true,
    lead,
  }: Props = $props();

  const [MOD, ALT] = IS_APPLE ? ['⌘ ', '⌥ '] : ['Ctrl+', 'Alt+'];
  let body: HTMLElement;
  let session: Session;
  let assistant = $state<AssistantState>('asleep');
  let notice = $state.raw<Notice>();
  const files = $derived($player.project.files);
  const problem = $derived($player.heldBack ?? $player.problem);
  const isTuned = $derived(
    $player.controls.some(({ name }) => Object.hasOwn($player.project.tuning, name)),
  );

  onMount(() => {
    session = new Session(
      body,
      player,
      { base, file: current },
      {
        onShow: (file) => (current = file),
        onFaulty: (names) => (faulty = names),
        onAssistant: (state) => (assistant = state),
        onNotice: (given) => (notice = given),
      },
    );
    current = session.editor.file;
    return () => session.destroy();
  });

  $effect(() => {
    const file = current;
    untrack(() => file !== undefined && show(file));
  });
  $effect(() => session.editor.markProblem(problem?.stack[0]));

  export function show(file: string): Editor {
    session.editor.show(file);
    return session.editor;
  }

  /** Rejects with a `ProjectError` if the name is taken or unusable. */
  export async function renameFile(from: string, to: string): Promise<void> {
    await session.rename(from, to);
  }

  /** The cursor stays in the code, ready for an undo. */
  const keepFocus = (event: MouseEvent): void => event.preventDefault();

  function toggleSearch(): void {
    const { view } = session.editor;
    if (!closeSearchPanel(view)) openSearchPanel(view);
  }

  function toggleRunning(): void {
    runsAsYouType.set(!$runsAsYouType);
    if ($runsAsYouType && $player.edited) player.tryEdits();
  }
</script>

{#snippet tool(
  icon: keyof typeof EDITOR_ICONS,
  label: string,
  title: string,
  onclick: () => void,
  pressed?: boolean,
)}
  <button
    type="button"
    class="code-tool {icon}"
    {title}
    aria-pressed={pressed}
    {onclick}
    onmousedown={keepFocus}
  >
    <Icon path={EDITOR_ICONS[icon]} /><span>{label}</span>
  </button>
{/snippet}

<div class="code-bar">
  {#if tabs}
    <div class="code-tabs" role="group" aria-label="Files">
      {#each fileNames({ files }) as name (name)}
        <button
          type="button"
          class={{ faulty: faulty?.includes(name) }}
          title={faulty?.includes(name) ? `${name} has errors` : name}
          aria-current={name === current}
          onclick={() => show(name)}><bdi>{name}</bdi></button
        >
      {/each}
    </div>
  {:else}
    {@render lead?.()}
    <span class="code-name" title={current}><bdi>{current}</bdi></span>
  {/if}
  <div class="code-tools">
    <span class={['code-hint', { lit: $player.edited }]}>{MOD}Enter runs</span>
    {#if isTuned}
      {@render tool('write', 'Write values', 'Write the values of the sliders into the code', () =>
        session.writeTuning(),
      )}
    {/if}
    {@render tool('undo', 'Undo edit', 'Undo', () => undo(session.editor.view))}
    {@render tool('redo', 'Redo edit', 'Redo', () => redo(session.editor.view))}
    {@render tool('find', 'Find', `Find and replace (${MOD}F)`, toggleSearch)}
    {@render tool('format', 'Format', `Format (${ALT}Shift+F)`, () => session.format())}
    {@render tool(
      'carry',
      'Carry on',
      'After an edit, carry on from the same moment, and do not start again',
      () => carriesOn.set(!$carriesOn),
      $carriesOn,
    )}
    {@render tool('live', 'Live', 'Run as you type', toggleRunning, $runsAsYouType)}
  </div>
</div>
<div class="code-body" data-assistant={assistant} bind:this={body}></div>
<Notices
  heldBack={$player.heldBack}
  {notice}
  unassisted={assistant === 'failed'}
  onReveal={({ file, line }) => show(file).placeCursor(line)}
  onRetry={() => (session.assistant.wake(true), session.editor.focus())}
  onDismiss={() => ((notice = undefined), session.editor.focus())}
/>
