import { Actor } from './actor';
import { Arena } from './arena';
import { paintGround } from './ground';
import { Player } from './interface/player';
import { TitleScreen } from './interface/screens';
import { SHELF } from './interface/shop';
import { Status } from './interface/status';
import { announce } from './interface/text';
import { hud, showLayers } from './layers';
import { turning } from './movement/head';
import { USUAL } from './road';
import { arrowStorm, bombardment, lightShow, newGame, type Setup } from './setups';
import { music } from './sounds';

const settings = tune({
  speed: [USUAL.speed, 0, 500],
  seek: [USUAL.seek, 14, 40],
  spacing: [12, 4, 40],
  'Try arrow storm': () => play(arrowStorm),
  'Try bombardment': () => play(bombardment),
  'Try light show': () => play(lightShow),
});

/** Clears away the last run, whatever state it was in, and lays out another. */
function begin(setup: Setup): Arena {
  for (const child of an.children) child.kill();
  an.cancelSlow();
  return an.add(new Arena({ setup, settings }));
}

function play(setup: Setup): void {
  const arena = begin(setup);
  if (setup.crowd) arena.waves.join(setup.crowd);
  else arena.waves.send();
  if (setup.banner) announce(...setup.banner);
  an.add(new Status({ arena }));
  an.add(new Player({ arena, play }));
  an.audio.playMusic(music);
}

paintGround();
// No wave is sent yet, so the train has the field to itself.
begin(newGame);
an.add(new TitleScreen({ play }));

export function update(): void {
  if (an.input.pressed('key:1')) play(arrowStorm);
  if (an.input.pressed('key:2')) play(bombardment);
  if (an.input.pressed('key:3')) play(lightShow);
}

export function draw(): void {
  hud.rectangle(SHELF.x, SHELF.y, SHELF.width, SHELF.height, colors.bg);
  for (const actor of an.all(Actor)) actor.draw();
  showLayers();

  const { time, corner } = turning(settings.speed);
  readout('T', time);
  readout('corner', corner);
}
