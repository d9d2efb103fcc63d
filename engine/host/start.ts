import { Assets, type GameFiles } from '../assets/assets';
import { isMediaFile, neededExtras } from '../assets/extras';
import { importExtras } from '../assets/import-extras';
import { checkFunction, checkOptions, reject } from '../core/check';
import { Simulation, type Script } from '../core/simulation';
import { Renderer } from '../graphics/renderer/renderer';
import { loadBundledBox2D } from '../physics/bundled-box2d';
import type { TuningValues } from '../ui/panel';
import { Game } from './game';

/** Options of {@link start}. */
export interface StartOptions {
  /** The game's files, by the paths that it asks for. A `URL` is fetched, and a string is a file's text. */
  files?: Readonly<Record<string, URL | string | Uint8Array>>;
  /** Where `an.random` starts. @defaultValue 1 */
  seed?: number;
  /** Values for the script's `tune` controls, by name. */
  tuning?: TuningValues;
  /** The canvas's parent, to centre it in at the largest whole scale. It needs a size of its own. */
  fit?: HTMLElement;
  /** Shows the first frame, and waits for `play()`. @defaultValue false */
  paused?: boolean;
  /** Hears of an error in a later tick, which stops the game. @defaultValue `reportError` */
  onError?: (error: unknown) => void;
}

/**
 * Starts a game on a canvas. `main` does what a script's top level does, and returns what it would
 * export. The promise is kept once the first frame is drawn, and broken by any error until then.
 */
export async function start(
  canvas: HTMLCanvasElement,
  main: () => Script | void,
  options: StartOptions = {},
): Promise<Game> {
  if (canvas?.localName !== 'canvas') reject('start', 'canvas', 'a <canvas> element', canvas);
  checkFunction('start', 'main', main);
  checkOptions('start', options, ['files', 'seed', 'tuning', 'fit', 'paused', 'onError']);
  const { seed, tuning, fit, paused, onError = (error: unknown) => reportError(error) } = options;
  const [box2d, files] = await Promise.all([loadBundledBox2D(), fetchFiles(options.files)]);
  const assets = await Assets.load(files, neededExtras(Object.keys(files)), importExtras);

  const renderer = new Renderer(canvas);
  const simulation = new Simulation({ box2d, seed, tuning, assets });
  const game = new Game({ canvas, fit, simulation, renderer, files, onError });
  try {
    simulation.load(() => checkScript(main()));
    await game.advance();
  } catch (error) {
    game.dispose();
    throw error;
  }
  if (!paused) game.play();
  return game;
}

function checkScript(script: Script | void): Script | void {
  if (script instanceof Promise) {
    throw new TypeError(
      'start: main cannot be async. Load what it needs first, or through `files`',
    );
  }
  if (typeof script === 'function') reject('start', "main's result", '{ update, draw }', script);
  return script;
}

async function fetchFiles(files: StartOptions['files'] = {}): Promise<GameFiles> {
  const entries = Object.entries(files).map(async ([name, file]) => {
    if (typeof file === 'string' && isMediaFile(name)) {
      reject(
        'start',
        `files['${name}']`,
        'bytes, or an address as new URL(address, location.href)',
        file,
      );
    }
    if (typeof file === 'string' || file instanceof Uint8Array) return [name, file] as const;
    if (!(file instanceof URL))
      reject('start', `files['${name}']`, 'a URL, text or a Uint8Array', file);
    const response = await fetch(file).catch(() => undefined);
    if (!response?.ok) {
      throw new Error(
        `start: '${name}' could not be fetched from ${file} (${response?.status ?? 'no answer'})`,
      );
    }
    return [name, new Uint8Array(await response.arrayBuffer())] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}
