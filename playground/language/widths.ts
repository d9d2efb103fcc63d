export interface Formatted {
  text: string;
  cursor: number;
}

/** Games are written to the first, and examples, which stand beside their canvas, to the second. */
const WIDTHS = [100, 80];

/** A text laid out at whichever width changes fewer of its lines. */
export async function leastChanged(
  text: string,
  layOut: (width: number) => string | Promise<string>,
): Promise<{ width: number; result: string }> {
  const [wide, narrow] = await Promise.all(
    WIDTHS.map(async (width) => ({ width, result: await layOut(width) })),
  );
  const lines = new Set(text.split('\n'));
  const changed = (result: string): number =>
    result.split('\n').filter((it) => !lines.has(it)).length;
  return changed(narrow.result) < changed(wide.result) ? narrow : wide;
}
