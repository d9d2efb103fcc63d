import { flushSync, mount, unmount, type Component } from 'svelte';
import { compileInWorker } from '../compiler/compile-in-worker';
import type { PanelSize } from '../compiler/panel-size';
import type { Program, SourceLocation } from '../compiler/program';
import { guardAgainstHangs } from '../drafts/hangs';
import type { Project } from '../project/project';
import { downloadExtras, downloadSandbox } from '../sandbox/download';
import { openSandbox } from '../sandbox/sandbox';
import { mirrorState, watchVisibility } from './in-page';
import { Player, type PlayerHost } from './player';
import PlayerFace from './PlayerFace.svelte';

export interface ToolsProps {
  player: Player;
  onReveal: PlayerSetup['onReveal'];
}

export interface PlayerSetup {
  project: Project;
  program?: Program;
  reserve: PanelSize;
  /** The path that the site is served under, with a slash at each end. */
  base: string;
  /** Whether it may remember code that hung or crashed. It may, unless this is false. */
  usesStorage?: boolean;
  beforeRun?: PlayerHost['beforeRun'];
  /** Stands in place of the console, which it must show itself. */
  Tools?: Component<ToolsProps>;
  /** True in the playground itself. */
  inPlayground?: boolean;
  /** The reader asked to see a line of the code. */
  onReveal(location: SourceLocation): void;
}

/** `<anchor-player>`: shows a {@link Player}, and mirrors its state in `data-` attributes. */
export class AnchorPlayerElement extends HTMLElement {
  #cleanUp: (() => void) | undefined;

  /** Replaces the element's placeholder with a working player. */
  setUp({ project, program, usesStorage = true, beforeRun, ...props }: PlayerSetup): Player {
    const part = (name: string): HTMLElement => this.querySelector(`.player-${name}`)!;
    const player: Player = new Player(
      {
        openSandbox: (onEvent) =>
          openSandbox(part('frame'), downloadSandbox(player.view.project), onEvent),
        compile: compileInWorker,
        downloadExtras,
        beforeRun,
        onLeave: () => part('outside').focus({ preventScroll: true }),
      },
      {
        project,
        program,
        autoplay: !matchMedia('(prefers-reduced-motion: reduce)').matches,
      },
    );
    this.replaceChildren();
    const face = mount(PlayerFace, { target: this, props: { player, ...props } });
    flushSync();

    mirrorState(player, this);
    const lifetime = new AbortController();
    const guarding = usesStorage ? guardAgainstHangs(player, lifetime.signal) : Promise.resolve();
    const stage = part('stage');
    const watching = guarding.then(() => watchVisibility(player, stage));
    this.#cleanUp = () => {
      lifetime.abort();
      void watching.then((observer) => observer.disconnect());
      player.dispose();
      void unmount(face);
    };
    return player;
  }

  disconnectedCallback(): void {
    this.#cleanUp?.();
    this.#cleanUp = undefined;
  }
}

customElements.define('anchor-player', AnchorPlayerElement);
