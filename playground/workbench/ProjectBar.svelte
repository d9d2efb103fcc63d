<script lang="ts">
  import type { DraftSession, SaveState } from '../drafts/session';
  import type { Notice } from '../files/actions';
  import { FILE_ICONS } from '../files/icons';
  import Icon from '../player/Icon.svelte';
  import type { Player } from '../player/player';
  import type { Project } from '../project/project';
  import { saveHtml, saveZip } from '../sharing/save';

  interface Props {
    player: Player;
    session: DraftSession;
    base: string;
    worksOffline: boolean;
    onBrowse: () => void;
    notify: (notice: Notice) => void;
  }
  const { player, session, base, worksOffline, onBrowse, notify }: Props = $props();

  const PROJECTS_ICON = 'M1 1h4v4H1zm6 0h4v4H7zM1 7h4v4H1zm6 0h4v4H7z';
  const STATUS: Record<SaveState['status'], string> = {
    untouched: 'Saves when you edit',
    saving: 'Saving…',
    saved: 'Saved in this browser',
    failed: 'Not saved',
    deleted: 'Deleted',
  };
  const title = $derived($player.project.title);
  const seed = $derived($player.project.seed);

  function change(changes: Partial<Project>): void {
    player.setProject({ ...player.view.project, ...changes });
  }

  function reseed(field: HTMLInputElement): void {
    if (!Number.isSafeInteger(field.valueAsNumber)) return void (field.value = String(seed));
    change({ seed: field.valueAsNumber });
    player.tryEdits();
  }

  function download(save: (project: Project, base: string) => Promise<void>): void {
    save(player.view.project, base).catch(({ message }: Error) =>
      notify({ text: `No file was made. ${message}`, isProblem: true }),
    );
  }
</script>

<svelte:head><title>{title} · Playground</title></svelte:head>

<div class="project-bar">
  <button type="button" aria-haspopup="dialog" onclick={onBrowse}>
    <Icon path={PROJECTS_ICON} /><span>Projects</span>
  </button>
  <input
    class="project-title"
    type="text"
    aria-label="Project title"
    maxlength="200"
    spellcheck="false"
    value={title}
    oninput={({ currentTarget }) => change({ title: currentTarget.value })}
    onchange={() => title.trim() === '' && change({ title: 'Untitled' })}
  />
  <p class="project-status" data-status={$session.status}>
    <span>{STATUS[$session.status]}</span>
    {#if $session.status === 'deleted'}<button type="button" onclick={() => session.keep()}
        >Restore</button
      >{/if}
    {#if worksOffline}<span class="project-offline">· Works offline</span>{/if}
  </p>
  <label class="project-seed" title="The same seed gives the same random numbers">
    Seed
    <input type="number" value={seed} onchange={({ currentTarget }) => reseed(currentTarget)} />
  </label>
  <button
    type="button"
    class="project-file"
    title="The project's folder, as a zip"
    onclick={() => download(saveZip)}
  >
    <Icon path={FILE_ICONS.download} /><span>Zip</span>
  </button>
  <button
    type="button"
    class="project-file"
    title="One file that plays offline"
    onclick={() => download(saveHtml)}
  >
    <Icon path={FILE_ICONS.download} /><span>HTML</span>
  </button>
</div>
