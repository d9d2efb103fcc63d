import { play } from './effects/sounds';
import { Curtain } from './interface/curtain';
import { Hud } from './interface/hud';
import { hideout } from './maps/hideout';
import { loadMap } from './maps/map';
import { fireballsFor, tutorial } from './maps/tutorial';
import './rules';
import { Player } from './things/player';
import { SOCKETS } from './things/shrine';
import { cycleFlow, cyclePalette, cyclePattern } from './walls/style';

// These are children of `an`, so they outlast every map.
const progress = { orbs: 0, seed: 0 };
const player = an.add(new Player({ onFall: () => curtain.cover(retry) }));
const hud = an.add(new Hud({ player, progress }));
const curtain = an.add(new Curtain({ focus: player }));

an.camera.follow(player, { lead: 0.4, lerpTime: 0.7 });
// Pixel art does not take well to being turned or zoomed.
an.camera.shake.setTraumaParameters({ rotation: 0, zoom: 0 });

/** The same seed gives the same corridor, so a player who falls can try it again. */
function enterTutorial(title: string, seed = an.random.int(0, 1e9)): void {
  progress.seed = seed;
  const leave = (): void => curtain.cover(bringOrbHome);
  loadMap(tutorial, { random: new Random(seed), player, orbs: progress.orbs, leave });
  hud.announce(title);
}

function enterHideout(): void {
  const leave = (): void => curtain.cover(goDeeper);
  loadMap(hideout, { random: an.random, player, orbs: progress.orbs, leave });
  hud.announce('HIDEOUT');
}

function retry(): void {
  enterTutorial('TRY AGAIN', progress.seed);
}

function startOver(): void {
  progress.orbs = 0;
  enterTutorial('ORBLIKE');
}

function rollCorridor(): void {
  enterTutorial(`DEPTH ${progress.orbs + 1}`);
}

function bringOrbHome(): void {
  const orbs = ++progress.orbs;
  enterHideout();
  if (orbs === SOCKETS) hud.announce('THE RING IS LIT');
  hud.notify(newsOf(orbs));
}

function newsOf(orbs: number): string {
  const fireballs = fireballsFor(orbs);
  if (fireballs > fireballsFor(orbs - 1)) return `Orbs now cast ${fireballs} fireballs`;
  if (orbs < SOCKETS) return `${SOCKETS - orbs} more to light the ring`;
  return orbs === SOCKETS ? 'You have won. The rock goes deeper still' : 'Another orb is home';
}

function goDeeper(): void {
  cyclePalette();
  cyclePattern();
  cycleFlow();
  rollCorridor();
}

/** Not while the player is already on the way somewhere, or an orb could be lost in the dark. */
function skipTo(enter: () => void): void {
  if (player.active) curtain.cover(enter);
}

// Each of these is a button beside the game, a key, and a button of a gamepad.
const commands = {
  palette: () => hud.notify(`Palette: ${cyclePalette()}`),
  pattern: () => hud.notify(`Pattern: ${cyclePattern()}`),
  flow: () => hud.notify(`Flow: ${cycleFlow()}`),
  'new map': () => skipTo(rollCorridor),
  hideout: () => skipTo(enterHideout),
};
tune(commands);
// A new game has no key, which could be pressed by mistake.
tune({ 'new game': () => skipTo(startOver) });
an.input.bind('palette', 'key:1', 'button:x');
an.input.bind('pattern', 'key:2', 'button:y');
an.input.bind('flow', 'key:3', 'button:b');
an.input.bind('new map', 'key:n', 'button:back');
an.input.bind('hideout', 'key:h', 'button:start');

export function update(): void {
  for (const [action, command] of Object.entries(commands)) {
    if (!an.input.pressed(action)) continue;
    command();
    play('click');
  }
}

startOver();
