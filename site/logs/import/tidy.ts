import type { Masker } from '../mask/mask';
import { changeBySlices } from '../slices';
import { storable, withoutEscapes } from '../terminal';
import type { ImageSource, Turn } from '../turn';

/** A fence's opening, in any list or quote, as far as the word that would make it a game. */
const RUN_FENCE =
  /(?<![`~])((?:`{3,}(?!`)|~{3,}(?!~))[^\S\n]*(?=([^\s`~]\S{0,20}))\2[^\S\n]+)run(?!\S)/gi;

/** Only the author starts a game, so a fence that someone else marked `run` is marked `(run)`. */
export function withoutEmbeds(markdown: string): string {
  return markdown.replace(RUN_FENCE, '$1(run)');
}

/** A turn as it is published: masked, fit to be stored, and with no game in it. */
export function tidy(
  turn: Turn,
  masker: Masker,
  place: (image: ImageSource) => ImageSource[],
): Turn {
  const output = (text: string): string => masker.mask(changeBySlices(text, storable));
  const plain = (text: string): string => changeBySlices(output(text), withoutEscapes);
  const label = (text: string): string => plain(text).replace(/\s+/g, ' ').trim();
  const prose = (text: string): string =>
    withoutEmbeds(plain(text))
      .replace(/^\s*\n/, '')
      .trimEnd();

  if (turn.role === 'note') {
    if (turn.kind !== 'agent')
      return { ...turn, text: (turn.kind === 'output' ? output : prose)(turn.text) };
    return {
      ...turn,
      label: label(turn.label),
      turns: turn.turns.map((each) => tidy(each, masker, place)),
    };
  }
  const images = turn.images?.flatMap(place);
  if (turn.role !== 'tool') return { ...turn, images, text: prose(turn.text) };
  const input = turn.input && { ...turn.input, text: plain(turn.input.text) };
  return {
    ...turn,
    images,
    input,
    label: label(turn.label),
    result: turn.result && output(turn.result),
  };
}
