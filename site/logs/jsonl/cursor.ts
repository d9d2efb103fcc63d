import { parseDate } from '../dates';
import { inTag } from '../harness';
import { Conversation, type Reader, type Transcript } from './conversation';
import { contentOf, imagesIn, textOf, textsIn, type Fields } from './fields';

/** It stands for hidden reasoning. */
const REDACTED = /^[ \t]*\[REDACTED\][ \t]*\r?$\n?/gm;

export class CursorReader implements Reader {
  readonly conversation = new Conversation();
  #date: string | undefined;

  read(record: Fields): void {
    const { conversation } = this;
    const content = contentOf(record);
    if (record.role === 'assistant') {
      conversation.reply(content, (text) => text.replace(REDACTED, ''));
    } else if (record.role === 'user') {
      conversation.results(content);
      const text = textsIn(content).join('\n\n');
      const isWrapped = /^[ \t]*<user_query>|<\/user_query>/m.test(text);
      const query = isWrapped ? inTag(text, 'user_query') : undefined;
      this.#date ??= parseDate(inTag(text.split('<user_query>', 1)[0], 'timestamp') ?? '');
      conversation.say({ role: 'user', text: query ?? text }, imagesIn(content));
    } else if (record.type === 'turn_ended' && record.status !== 'success') {
      conversation.note('notice', textOf(record.error));
    }
  }

  finish(): Transcript {
    return { turns: this.conversation.turns, date: this.#date };
  }
}
