<script lang="ts">
  import { untrack } from 'svelte';
  import type { Player } from '../player/player';
  import { FIGURES, graphOf, HISTORY, showBytes, withSample, type Sample } from './figures';
  import { totalLength } from '../project/project';

  const { player, sample, shown }: { player: Player; sample?: Sample; shown: boolean } = $props();

  let history = $state.raw<Sample[]>([]);
  const assets = $derived($player.project.assets);
  const assetBytes = $derived(totalLength(Object.values(assets)));

  $effect(() => {
    history = withSample(
      untrack(() => history),
      sample,
    );
  });
</script>

{#if shown && sample}
  <!-- It scrolls, so the keyboard must be able to reach it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="inspector-stats" role="group" aria-label="Figures" tabindex="0">
    <dl>
      {#each FIGURES as figure (figure.label)}
        <div>
          <dt>{figure.label}</dt>
          <dd class="inspector-figure">{figure.show(sample)}</dd>
          <dd class="inspector-graph">
            <svg viewBox="0 0 {HISTORY} 1" preserveAspectRatio="none" aria-hidden="true">
              <path d={graphOf(figure, history)} />
            </svg>
          </dd>
          <dd class="inspector-detail">{figure.detail(sample)}</dd>
        </div>
      {/each}
    </dl>
    <p class="inspector-note">
      Memory is {showBytes(sample.textureBytes)} of layers and images on the GPU,
      {showBytes(sample.physicsBytes)} of physics and {showBytes(sample.soundBytes)} of decoded sound.
      Browsers do not tell what a script's own objects take. The project's assets are {showBytes(
        assetBytes,
      )}.
    </p>
  </div>
{:else if shown && !$player.starting}
  <p class="inspector-note">Run the game to see its figures.</p>
{/if}
