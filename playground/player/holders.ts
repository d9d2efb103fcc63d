/** Each sandbox holds a WebGL context, its workers and kept frames, so those long out of view are given up. */
const MAX_SANDBOXES = 6;

export interface Holder {
  visible: boolean;
  release(): void;
}

/** Those on the page that hold a sandbox, least recently seen first. */
const holders = new Set<Holder>();

/** Makes room for one more sandbox, if any can be spared. */
export function takeSandbox(holder: Holder): void {
  for (const other of holders) {
    if (holders.size >= MAX_SANDBOXES && !other.visible) other.release();
  }
  holders.add(holder);
}

export function giveUpSandbox(holder: Holder): void {
  holders.delete(holder);
}

export function noteVisible(holder: Holder, visible: boolean): void {
  holder.visible = visible;
  if (visible && holders.delete(holder)) holders.add(holder);
}
