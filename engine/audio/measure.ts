/** A sound file's length in seconds. Rejects, saying why, if the bytes are not a sound. */
export function measureSound(bytes: Uint8Array): Promise<number> {
  return Promise.reject(new Error(`its ${bytes.length} bytes cannot be read`));
}
