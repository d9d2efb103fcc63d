import { scene } from './scene';

/** A key to the colours, in the corners that the road leaves free, starting from the top left. */
export function legend(...entries: [name: string, shade: Color][]): void {
  entries.forEach(([name, shade], index) => {
    const right = index % 2 === 1;
    const y = index < 2 ? 4 : 248;
    scene.text(name, right ? 472 : 8, y, shade, { align: right ? 'right' : 'left', scale: 2 });
  });
}
