<script lang="ts">
  import { listCatalogue, type CatalogueEntry } from '../sharing/catalogue';

  const { base, matches }: { base: string; matches: (text: string) => boolean } = $props();

  const isWanted = ({ title, subject, description = '' }: CatalogueEntry): boolean =>
    matches(`${title} ${subject} ${description}`);
</script>

{#await listCatalogue(base) then entries}
  {#if entries.length > 0}
    <section class="starts" aria-labelledby="starts-heading">
      <h2 id="starts-heading" class="kicker">Start from a game or an example</h2>
      <ul>
        {#each entries.filter(isWanted) as { id, title, subject, description, picture } (id)}
          <li>
            <a href="#{id}" title={description}>
              {#if picture}
                <img class="picture" src={picture} alt="" loading="lazy" />
              {:else}
                <span class="picture blank"></span>
              {/if}
              {title}
              <small>{subject}</small>
            </a>
          </li>
        {:else}
          <li class="projects-note">None matches.</li>
        {/each}
      </ul>
    </section>
  {/if}
{:catch error}
  <p class="projects-note">{error.message}</p>
{/await}
