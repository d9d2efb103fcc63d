import { LanguageSupport, StreamLanguage } from '@codemirror/language';
import { shader } from '@codemirror/legacy-modes/mode/clike';

const NEWER_KEYWORD = /^(precision|(high|medium|low)p|layout|flat|smooth|switch|case|default)$/;
const NEWER_TYPE = /^(uint|uvec[234]|mat[234]x[234])$/;

/** CodeMirror's mode is for an older GLSL than ES 3.00, so it takes some words for variables. */
export const glsl = new LanguageSupport(
  StreamLanguage.define({
    ...shader,
    token(stream, state) {
      const kind = shader.token(stream, state);
      if (kind !== 'variable') return kind;
      if (NEWER_KEYWORD.test(stream.current())) return 'keyword';
      if (NEWER_TYPE.test(stream.current())) return 'type';
      return stream.peek() === '(' ? 'builtin' : kind;
    },
  }),
);
