<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { compileInWorker } from '../compiler/compile-in-worker';
  import { Player } from '../player/player';
  import { troubleOf } from '../player/view';
  import { isLuaProject, type Project } from '../project/project';
  import { downloadExtras, downloadSandbox } from '../sandbox/download';
  import { openSandbox } from '../sandbox/sandbox';
  import { aboutShader, testCard } from './test-card';
  import { usageOf } from './usage';
  import Usage from './Usage.svelte';

  const { name, files }: { name: string; files: Project['files'] } = $props();

  const source = $derived(files[name]);

  const TYPING_PAUSE_MS = 300;
  let frame: HTMLElement;
  const player: Player = new Player(
    {
      openSandbox: (onEvent) => openSandbox(frame, downloadSandbox(player.view.project), onEvent),
      compile: compileInWorker,
      downloadExtras,
      onLeave() {},
    },
    { project: untrack(() => testCard(files, name)), autoplay: true },
  );
  const problem = $derived($player.heldBack ?? troubleOf($player));

  onMount(() => {
    player.setVisible(true);
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) player.pause();
    return () => player.dispose();
  });

  let shown = untrack(() => source);
  $effect(() => {
    if (source === shown) return;
    const timer = setTimeout(() => {
      shown = source;
      player.setProject(testCard(files, name));
      player.tryEdits();
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<section class="shader-preview" aria-label="Preview of {name}">
  <div class="shader-picture" bind:this={frame} inert></div>
  <div>
    {#if problem}
      <p class="asset-problem" role="status">{aboutShader(problem.message, name)}</p>
    {:else}
      <p>The shader on a test card, with a guess at its uniforms.</p>
    {/if}
    <Usage code={usageOf(name, isLuaProject({ files }))!} />
  </div>
</section>
