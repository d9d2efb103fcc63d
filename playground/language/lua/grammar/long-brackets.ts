import { ExternalTokenizer, type InputStream } from '@lezer/lr';
import { BlockComment, longString } from './terms';

const [MINUS, EQUALS, OPEN, CLOSE] = [...'-=[]'].map((mark) => mark.charCodeAt(0));

/** `[==[ … ]==]`, as a string or a comment. A grammar cannot count the equals signs. */
export const longBrackets = new ExternalTokenizer((input) => {
  const isComment = input.next === MINUS && input.peek(1) === MINUS;
  const start = isComment ? 2 : 0;
  const level = levelAt(input, start, OPEN);
  if (level === undefined) return;
  input.advance(start + level + 2);
  while (input.next >= 0 && levelAt(input, 0, CLOSE) !== level) input.advance();
  if (input.next >= 0) input.advance(level + 2);
  input.acceptToken(isComment ? BlockComment : longString);
});

/** How many equals signs stand between two of this bracket. */
function levelAt(input: InputStream, offset: number, bracket: number): number | undefined {
  if (input.peek(offset) !== bracket) return undefined;
  let level = 0;
  while (input.peek(offset + level + 1) === EQUALS) level++;
  return input.peek(offset + level + 1) === bracket ? level : undefined;
}
