import type { Player } from './player';

/** Keeps an element's `data-` attributes in line with a player's state. */
export function mirrorState(player: Player, { dataset }: HTMLElement): void {
  player.subscribe(({ state, tick, hash, starting, seeking, rewriting }) => {
    const flag = (isOn: boolean): string | undefined => (isOn ? '' : undefined);
    const values = {
      tick: String(tick),
      hash,
      starting: flag(starting),
      seeking: flag(seeking !== undefined || rewriting !== undefined),
      state,
    };
    for (const [name, value] of Object.entries(values)) {
      if (value === undefined) delete dataset[name];
      else if (dataset[name] !== value) dataset[name] = value;
    }
  });
}

/** Lets a player play only while its stage can be seen. */
export function watchVisibility(player: Player, stage: HTMLElement): IntersectionObserver {
  const observer = new IntersectionObserver((entries) =>
    player.setVisible(entries[entries.length - 1].isIntersecting),
  );
  observer.observe(stage);
  return observer;
}
