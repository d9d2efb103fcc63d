import en from 'zod/v4/locales/en.js';
import type * as z from 'zod/mini';
import { clipped } from '../clipped';

/** Far more than any settings have. Zod puts its faults on the stack, which holds few more than 100,000. */
const MAX_KEYS = 20_000;
const MAX_MESSAGE_LENGTH = 300;

/** Reads JSON that a person wrote. `errorFor` turns the first thing wrong with it into what is thrown. */
export function parseJson<Schema extends z.ZodMiniType>(
  text: string,
  schema: Schema,
  errorFor: (problem: string) => Error,
  mostValues = MAX_KEYS,
): z.infer<Schema> {
  if (isCrowded(text, mostValues)) throw errorFor('this JSON has too many values');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw errorFor(`this is not valid JSON. ${(error as Error).message}`);
  }
  const result = schema.safeParse(value, { error: en().localeError });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const place = path.length > 0 ? `${clipped(path.join('.'))}: ` : '';
  throw errorFor(place + clipped(message, MAX_MESSAGE_LENGTH));
}

/** A value takes two bytes to write, and hundreds to parse and find fault with. So they are counted first. */
function isCrowded(json: string, mostValues: number): boolean {
  let [keys, values, isInString] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === ':') keys++;
    else if (character === ',' || character === '[' || character === '{') values++;
  }
  return keys > MAX_KEYS || values > mostValues;
}
