<script lang="ts">
  import { onMount } from 'svelte';
  import { NO_PANEL } from '../compiler/no-panel';
  import type { Draft } from '../drafts/draft';
  import { keepSaved, library } from '../drafts/keep-saved';
  import SaveFailure from '../drafts/SaveFailure.svelte';
  import type { DraftSession } from '../drafts/session';
  import type { Notice } from '../files/actions';
  import type { Upload } from '../files/edits';
  import { AnchorPlayerElement } from '../player/element';
  import type { Player } from '../player/player';
  import { leftOutNote } from '../project/game-folder';
  import { isLuaProject } from '../project/project';
  import { AddressWriter, draftIn } from './address';
  import Notices from './Notices.svelte';
  import type { Opened } from './open';
  import ProjectBar from './ProjectBar.svelte';
  import SourcePanes from './SourcePanes.svelte';
  import Splitter from './Splitter.svelte';
  import ToolsPane from './ToolsPane.svelte';

  interface Props {
    opened: Opened;
    base: string;
    worksOffline: boolean;
    session?: DraftSession;
    inLua?: boolean;
    onBrowse: () => void;
    onUpload: (uploads: Upload[]) => void;
  }
  let {
    opened,
    base,
    worksOffline,
    session = $bindable(),
    inLua = $bindable(),
    onBrowse,
    onUpload,
  }: Props = $props();

  const IMPORTED = 'has opened as a new project. Your others are in Projects, unchanged.';
  const FORKED =
    'Another tab changed this project at the same moment. Your edits go on in this copy, and Projects has both.';

  const lifetime = new AbortController();
  const address = new AddressWriter();
  let playerElement = $state<HTMLElement>();
  let panes = $state.raw<SourcePanes>();
  let notices: Notices;
  let work = $state.raw<{ player: Player; session: DraftSession }>();
  let closed = $state(false);
  const notify = (notice: Notice): void => notices.add(notice);

  onMount(() => {
    if (!(playerElement instanceof AnchorPlayerElement)) return;
    const { project, draft, unsaved, imported, leftOut } = opened;
    const player = playerElement.setUp({
      project,
      base,
      inPlayground: true,
      Tools: ToolsPane,
      reserve: NO_PANEL,
      ...opened.ahead,
      // Whatever the journal holds is safe already.
      beforeRun: () => (work?.session.atRisk ? work.session.save() : undefined),
      onReveal: (at) => panes?.reveal(at),
    });
    work = { player, session: (session = keepSaved(player, { draft, unsaved }, lifetime.signal)) };
    const stop = player.subscribe((view) => (inLua = isLuaProject(view.project)));
    lifetime.signal.addEventListener('abort', stop);
    if (imported) work.session.keep();
    if (imported)
      notify({ text: `The ${imported} ${IMPORTED}${leftOut ? ` ${leftOutNote(leftOut)}` : ''}` });
    if (opened.replayLost) notify({ text: opened.replayLost, isProblem: true });
    followInAddress(work, !draft && !imported && draftIn(location.hash) === undefined);
    return close;
  });

  function followInAddress({ player, session }: NonNullable<typeof work>, isLinked: boolean): void {
    let written = isLinked ? player.view.project : undefined;
    let known = session.state.id;
    const stops = [
      player.subscribe(({ project }) => {
        if (project !== written) address.schedule((written = project));
      }),
      session.subscribe(({ id, status, forked }) => {
        // After a failure the link has the newest work, and the draft does not.
        address.setDraft(status === 'failed' ? undefined : id);
        if (forked && id !== known) notify({ text: FORKED });
        if (id !== undefined && known === undefined)
          void mentionNamesake(id, player.view.project.title);
        known = id;
      }),
    ];
    lifetime.signal.addEventListener('abort', () => stops.forEach((stop) => stop()));
  }

  /** A link to a draft's own content looks just like the draft, but edits to it go elsewhere. */
  async function mentionNamesake(id: string, title: string): Promise<void> {
    const drafts = await library.list().catch(() => []);
    const isNamesake = (other: Draft): boolean =>
      other.id !== id && other.deletedAt === undefined && other.settings.title === title;
    if (!closed && drafts.some(isNamesake))
      notify({
        text: `This is saved as a new project. Your other “${title}” is in Projects, unchanged.`,
      });
  }

  export function close(): void {
    closed = true;
    address.cancel();
    lifetime.abort();
  }

  export const writeAddress = (): void => address.flush();

  export const upload = async (uploads: Upload[]): Promise<void> => panes?.upload(uploads);

  function onkeydown(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.defaultPrevented) return;
    if (event.key === 'Enter') work?.player.runEdits();
    else if (event.key === 's') work?.session.keep();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window onbeforeunload={writeAddress} onblur={writeAddress} {onkeydown} />

<div class="desk" inert={closed}>
  {#if work}
    <ProjectBar {...work} {base} {worksOffline} {onBrowse} {notify} />
    {#if !closed}<SaveFailure session={work.session} />{/if}
  {/if}
  <div class="desk-panes">
    <div class="desk-source">
      {#if work}<SourcePanes
          bind:this={panes}
          player={work.player}
          {base}
          {notify}
          {onUpload}
        />{/if}
      <Notices bind:this={notices} />
    </div>
    <Splitter name="game" label="Width of the game" pane={playerElement} side="right" />
    <anchor-player bind:this={playerElement}></anchor-player>
  </div>
</div>
