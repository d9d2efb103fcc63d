<script lang="ts">
  import { untrack } from 'svelte';
  import SaveFailure from '../drafts/SaveFailure.svelte';
  import CodePane from '../editor/CodePane.svelte';
  import type { Editor } from '../editor/editor';
  import type { Project } from '../project/project';
  import { EmbedDraft, type EmbedStart } from './embed-draft';

  const { start }: { start: EmbedStart } = $props();

  const { player, base } = untrack(() => start);
  const draft = new EmbedDraft(untrack(() => start));
  let pane: CodePane;
  let session = $state.raw(draft.session);
  let beforeReset = $state.raw<Project>();
  const isEdited = $derived($session.id !== undefined);

  function reset(): void {
    beforeReset = draft.reset();
    session = draft.session;
  }

  function undoReset(): void {
    player.setProject(beforeReset!);
    player.restart();
  }

  export const show = (file: string): Editor => pane.show(file);
</script>

<CodePane bind:this={pane} {player} {base} />
<SaveFailure {session} />
{#if isEdited || beforeReset}
  <p class="embed-edits">
    {isEdited ? 'Your edits are kept in this browser.' : "This is the author's version again."}
    <button type="button" onclick={isEdited ? reset : undoReset}
      >{isEdited ? 'Reset' : 'Undo'}</button
    >
  </p>
{/if}
