// The script of an exported game. The project may have come from a link, so it runs in the sandbox here too.
import { toUint8Array } from 'js-base64';
import { mirrorState, watchVisibility } from '../player/in-page';
import { Player } from '../player/player';
import { troubleOf } from '../player/view';
import { scriptNameOf } from '../runtime/extras';
import { openSandbox, type Sandbox } from '../sandbox/sandbox';
import type { ExportData } from './parts';

const INVITATION = 'Demonstration. Click or tap to play';

const stage = document.querySelector<HTMLElement>('anchor-player')!;
const [game, start, pause, fullscreen, alert, invitation] =
  'game start pause fullscreen problem invitation'
    .split(' ')
    .map((id) => document.getElementById(id)!);
const { project, program, extras, box2d } = JSON.parse(game.textContent!) as ExportData;
const assets = Object.entries(project.assets).map(([name, text]) => [name, toUint8Array(text)]);
const files = {
  script: extras[scriptNameOf(project)]!,
  box2d: toUint8Array(box2d).buffer as ArrayBuffer,
};
const autoplay = !matchMedia('(prefers-reduced-motion: reduce)').matches;

let sandbox: Sandbox | undefined;
const player = new Player(
  {
    openSandbox(onEvent) {
      sandbox = openSandbox(stage, Promise.resolve(files), onEvent);
      focusGame();
      return sandbox;
    },
    compile: async () => ({ program }),
    downloadExtras: async () => extras,
    onLeave: () => pause.focus(),
  },
  { project: { ...project, assets: Object.fromEntries(assets) }, program, autoplay },
);
mirrorState(player, stage);
watchVisibility(player, stage);

let waitsForReader = !autoplay;
player.subscribe((view) => {
  const { state, starting, source } = view;
  const problem = troubleOf(view);
  if (starting) waitsForReader = false;
  const label = problem ? 'Restart' : state === 'paused' ? 'Continue' : waitsForReader && 'Start';
  show(start, label || undefined);
  show(invitation, source === 'demo' && state === 'running' ? INVITATION : undefined);
  const places = problem?.stack.map(({ file, line }) => `${file}:${line}`) ?? [];
  show(alert, problem && [problem.message, ...places].join('\n'));
});

// The press that takes over from the attract mode starts a game of the reader's own, from its beginning.
let attracting = false;
player.subscribe(({ source }) => {
  const hasTakenOver = attracting && source === 'own';
  attracting = source === 'demo';
  if (hasTakenOver) queueMicrotask(() => player.restart());
});

start.onclick = play;
pause.onclick = () => (player.view.state === 'running' ? player.pause() : play());
fullscreen.hidden = !document.fullscreenEnabled;
fullscreen.onclick = async () => {
  if (document.fullscreenElement) await document.exitFullscreen();
  else await document.documentElement.requestFullscreen();
  player.focus();
};
// A host such as itch.io gives the focus to this page, and the keys are wanted one frame further in.
addEventListener('focus', () =>
  setTimeout(() => document.activeElement instanceof HTMLButtonElement || focusGame()),
);

function play(): void {
  player.run();
  player.focus();
}

/** Unlike the player's own `focus`, this is no gesture of the reader's, and so wakes no sound. */
function focusGame(): void {
  sandbox?.send({ type: 'focus' });
}

function show(element: HTMLElement, text: string | undefined): void {
  if (element.hidden !== !text) element.hidden = !text;
  if (text && element.textContent !== text) element.textContent = text;
}
