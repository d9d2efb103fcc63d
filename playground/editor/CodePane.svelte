<script lang="ts">
  import { keymap } from '@codemirror/view';
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Player } from '../player/player';
  import { fileNames } from '../project/project';
  import { Editor } from './editor';

  interface Props {
    player: Player;
    base: string;
    /** The file being shown. */
    current?: string;
    /** The files in which the language service has found errors. */
    faulty?: string[];
    /** Without tabs, the bar names the current file. */
    tabs?: boolean;
    lead?: Snippet;
  }
  let { player, current = $bindable(), tabs = true, lead }: Props = $props();

  const runKey = /Mac|iP/.test(navigator.platform) ? '⌘ Enter' : 'Ctrl+Enter';
  let body: HTMLElement;
  let editor: Editor;
  const files = $derived($player.project.files);
  const problem = $derived($player.problem);

  onMount(() => {
    editor = new Editor(body, player, current, {
      extensions: keymap.of([{ key: 'Mod-Enter', run: () => (player.restart(), true) }]),
      onEdit: () => {},
      onShow: (file) => (current = file),
    });
    current = editor.file;
    return () => editor.destroy();
  });

  $effect(() => {
    const file = current;
    untrack(() => file !== undefined && editor.show(file));
  });
  $effect(() => editor.markProblem(problem?.stack[0]));

  export function show(file: string): Editor {
    editor.show(file);
    return editor;
  }

  /** Rejects with a `ProjectError` if the name is taken or unusable. */
  export async function renameFile(from: string, to: string): Promise<void> {
    editor.rename(from, to);
  }
</script>

<div class="code-bar">
  {#if tabs}
    <div class="code-tabs" role="group" aria-label="Files">
      {#each fileNames({ files }) as name (name)}
        <button
          type="button"
          title={name}
          aria-current={name === current}
          onclick={() => show(name)}><bdi>{name}</bdi></button
        >
      {/each}
    </div>
    {@render lead?.()}
  {:else}
    {@render lead?.()}
    <span class="code-name" title={current}><bdi>{current}</bdi></span>
  {/if}
  <span class={['code-hint', { lit: $player.edited }]}>{runKey} runs</span>
</div>
<div class="code-body" bind:this={body}></div>
