import en from 'zod/v4/locales/en.js';
import type * as z from 'zod/mini';

/** Reads JSON that a person wrote. `errorFor` turns the first thing wrong with it into what is thrown. */
export function parseJson<Schema extends z.ZodMiniType>(
  text: string,
  schema: Schema,
  errorFor: (problem: string) => Error,
): z.infer<Schema> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw errorFor(`this is not valid JSON. ${(error as Error).message}`);
  }
  const result = schema.safeParse(value, { error: en().localeError });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw errorFor(path.length > 0 ? `${path.join('.')}: ${message}` : message);
}
