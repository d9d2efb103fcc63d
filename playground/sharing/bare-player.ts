// The script of /embed/: the player alone, filling another site's frame. It uses no storage.
import { AnchorPlayerElement } from '../player/element';
import { ProjectError } from '../project/project';
import { openLink } from './open-link';

const NO_LINK = 'This address names no game. Copy the whole iframe from a Share panel.';

export async function showBarePlayer(place: HTMLElement, base: string): Promise<void> {
  addEventListener('hashchange', () => location.reload());
  try {
    if (!location.hash) throw new ProjectError(NO_LINK);
    const project = await openLink(location.hash, base);
    document.title = project.title;
    const element = new AnchorPlayerElement();
    place.replaceChildren(element);
    const reserve = { settings: 0, buttons: 0, readouts: 0, console: false };
    // There is no code here to show, and the playground has it.
    const onReveal = (): void => element.querySelector<HTMLElement>('.player-open-button')?.click();
    element.setUp({ project, base, reserve, onReveal });
  } catch (error) {
    const alert = document.createElement('p');
    alert.role = 'alert';
    alert.textContent = (error as Error).message;
    place.replaceChildren(alert);
  }
}
