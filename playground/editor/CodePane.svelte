<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Player } from '../player/player';
  import { fileNames } from '../project/project';
  import { Editor } from './editor';

  const { player }: { player: Player; base: string } = $props();

  const { project } = untrack(() => player.view);
  const names = fileNames(project);
  const runKey = /Mac|iP/.test(navigator.platform) ? '⌘ Enter' : 'Ctrl+Enter';
  let current = $state(names[0]);
  let body: HTMLElement;
  let editor: Editor;
  const problem = $derived($player.problem);

  onMount(() => {
    editor = new Editor(body, project.files, current, {
      onEdit: (file, text) => player.editFile(file, text),
      onRun: () => player.restart(),
    });
    return () => editor.destroy();
  });

  $effect(() => editor.markProblem(problem?.stack[0]));

  export function show(file: string): Editor {
    if (names.includes(file)) editor.show((current = file));
    return editor;
  }
</script>

<div class="code-bar">
  <div class="code-tabs" role="group" aria-label="Files">
    {#each names as name (name)}
      <button type="button" title={name} aria-current={name === current} onclick={() => show(name)}
        ><bdi>{name}</bdi></button
      >
    {/each}
  </div>
  <span class={['code-hint', { lit: $player.edited }]}>{runKey} runs</span>
</div>
<div class="code-body" bind:this={body}></div>
