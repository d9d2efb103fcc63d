// The script of /embed/: the player alone, filling another site's frame. It uses no storage.
import { AnchorPlayerElement } from '../player/element';
import { lookAhead } from '../player/look-ahead';
import { ProjectError } from '../project/project';
import { openLink } from './open-link';

const NO_LINK = 'This address names no game. Copy the whole iframe from a Share panel.';

export async function showBarePlayer(place: HTMLElement, base: string): Promise<void> {
  addEventListener('hashchange', () => location.reload());
  try {
    if (!location.hash) throw new ProjectError(NO_LINK);
    let replayLost: string | undefined;
    const project = await openLink(location.hash, base, (message) => (replayLost = message));
    document.title = project.title;
    const ahead = await lookAhead(project);
    const element = new AnchorPlayerElement();
    place.replaceChildren(element);
    // There is no code here to show, and the playground has it.
    const onReveal = (): void => element.querySelector<HTMLElement>('.player-open-button')?.click();
    element.setUp({ project, base, ...ahead, onReveal, usesStorage: false });
    if (replayLost) place.append(alertOf(replayLost));
  } catch (error) {
    place.replaceChildren(alertOf((error as Error).message));
  }
}

function alertOf(message: string): HTMLElement {
  return Object.assign(document.createElement('p'), { role: 'alert', textContent: message });
}
