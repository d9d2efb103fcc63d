<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import Icon from '../player/Icon.svelte';
  import type { Player } from '../player/player';
  import type { Project } from '../project/project';
  import CopyField from './CopyField.svelte';
  import { addressOf, CHAT_CHARACTERS, makeLink, type Link } from './make-link';
  import { parcelWithoutRun, parcelWithRun, whyNoRun, type Parcel } from './parcel';
  import { placeBy } from './place';
  import RunChoice from './RunChoice.svelte';
  import { saveHtml, saveZip } from './save';
  import './share-panel.css';
  import { iframeSnippet } from './snippet';

  interface Props {
    player: Player;
    /** Whether the run is included from the start. One that was itself shared always is. */
    withReplay?: boolean;
    base: string;
    /** How many sliders, buttons and readouts the game has. */
    cells: number;
    onClose: () => void;
    /** The reader has turned to something else, which keeps the focus. */
    onLeave: () => void;
  }
  const { player, withReplay = false, base, cells, onClose, onLeave }: Props = $props();

  const TOO_LONG = 'This project is too large for a link that browsers would open.';
  const count = (number: number): string => number.toLocaleString('en');

  let panel: HTMLElement;
  let field = $state<CopyField>();
  const obstacle = $derived(whyNoRun($player));
  let withRun = $state(untrack(() => !obstacle && (withReplay || $player.source === 'shared')));
  let packing: Promise<Parcel>;
  /** What the link is of. The last one stays up until the next is made, so that nothing jumps. */
  let project = $state.raw(untrack(() => $player.project));
  let pending = $state(true);
  let link = $state.raw<Link>();
  let refusal = $state<string>();
  let saving = $state(false);
  let failure = $state<string>();
  const url = $derived(link ? addressOf(link.fragment, base, 'playground') : '');
  const wantsFile = $derived(refusal !== undefined || url.length > CHAT_CHARACTERS);
  const held = $derived(project.replay?.moment === undefined ? 'demonstration' : 'recording');
  const place = (): void => placeBy(panel, panel.parentElement!);

  async function showLink(): Promise<void> {
    const mine = (packing = withRun
      ? parcelWithRun(player)
      : Promise.resolve(parcelWithoutRun(player)));
    pending = true;
    const outcome = await linkTo(mine);
    if (mine !== packing) return;
    ({ project = project, link, refusal } = outcome);
    pending = false;
    await tick();
    if (document.activeElement === panel) field?.select();
  }

  async function linkTo(
    parcel: Promise<Parcel>,
  ): Promise<{ project?: Project; link?: Link; refusal?: string }> {
    try {
      const { project, ...options } = await parcel;
      const link = await makeLink(project, base, options);
      return { project, link, refusal: link ? undefined : TOO_LONG };
    } catch (error) {
      return { refusal: `No link could be made. ${(error as Error).message}` };
    }
  }

  function choose(checked: boolean): void {
    withRun = checked;
    void showLink();
  }

  async function save(write: typeof saveHtml): Promise<void> {
    if (saving) return;
    saving = true;
    failure = undefined;
    await packing
      .then(({ project }) => write(project, base))
      .catch((error: Error) => (failure = error.message));
    saving = false;
  }

  onMount(() => {
    // The top layer, where no pane or player can clip it.
    panel.showPopover();
    const observer = new ResizeObserver(place);
    observer.observe(panel);
    panel.focus({ preventScroll: true });
    void showLink();
    return () => observer.disconnect();
  });
</script>

<svelte:window
  onresize={place}
  onscrollcapture={place}
  onpointerdown={({ target }) => panel.contains(target as Node) || onLeave()}
/>

<div
  bind:this={panel}
  class="sharing"
  popover="manual"
  role="dialog"
  aria-label="Send this game"
  tabindex="-1"
  onkeydown={({ key }) => key === 'Escape' && onClose()}
>
  <section>
    {#if link}
      <CopyField
        bind:this={field}
        label="Share link"
        action="Copy link"
        value={pending ? '' : url}
        lit
      />
      <p>
        <b class={{ long: wantsFile }}>{pending ? '…' : count(url.length)} characters.</b>
        {#if wantsFile}
          Too long for Discord, which takes {count(CHAT_CHARACTERS)}, and perhaps for other chat
          apps. It works in a browser or a web page. In a chat, send a file.
        {:else if link.short && link.fragment.includes('&')}
          It names the game, and holds the sliders and the {held}.
        {:else if link.short}
          It is unchanged, so its name is enough.
        {:else if project.replay}
          It holds every file, the sliders and the {held}. Nothing is uploaded.
        {:else}
          It holds every file and the sliders. Nothing is uploaded.
        {/if}
      </p>
    {:else}
      <div class="sharing-head">Link</div>
      {#if refusal}
        <p role="alert">{refusal} Send a file instead.</p>
      {:else}
        <p>Making the link…</p>
      {/if}
    {/if}
    <RunChoice
      checked={withRun}
      {obstacle}
      replay={pending ? undefined : project.replay}
      length={$player.length}
      onChange={choose}
    />
  </section>
  <section>
    <div class="sharing-head">
      As a file <span aria-live="polite">{saving ? 'Packing…' : ''}</span>
    </div>
    <div class="sharing-files">
      <button type="button" class={{ lit: wantsFile }} onclick={() => save(saveZip)}>
        Download zip
      </button>
      <p>The project's folder, to edit.</p>
      <button type="button" onclick={() => save(saveHtml)}>Export HTML</button>
      <p>Plays offline, or on itch.io.</p>
    </div>
    {#if failure}<p role="alert">{failure}</p>{/if}
  </section>
  {#if link}
    <section>
      <CopyField
        label="Embed in another site"
        action="Copy the iframe"
        value={pending
          ? ''
          : iframeSnippet(addressOf(link.fragment, base, 'embed'), project.title, cells)}
      />
    </section>
  {/if}
  <button type="button" class="sharing-close" aria-label="Close" onclick={onClose}>
    <Icon name="close" />
  </button>
</div>
