export interface Stretch {
  from: number;
  to: number;
}

/** The text under an element, without the parts that match `skip`. */
export class PageText {
  readonly text: string;
  readonly #nodes: Text[] = [];

  constructor(root: Element, skip: string) {
    const walker = document.createTreeWalker(
      root,
      NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT,
      (node) => {
        if (!(node instanceof Element)) return NodeFilter.FILTER_ACCEPT;
        return node.matches(skip) ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_SKIP;
      },
    );
    while (walker.nextNode()) this.#nodes.push(walker.currentNode as Text);
    this.text = this.#nodes.map(({ data }) => data).join('');
  }

  /**
   * Puts each stretch in an element, or in several where it crosses others. They must be in order
   * and apart. This can be done once.
   */
  wrap<Part extends Stretch>(stretches: Part[], wrapperFor: (stretch: Part) => Element): void {
    let [start, next] = [0, 0];
    for (const node of this.#nodes) {
      const end = start + node.length;
      const pieces = new DocumentFragment();
      let at = start;
      for (; next < stretches.length && stretches[next].from < end; next++) {
        const { from, to } = stretches[next];
        const wrapper = wrapperFor(stretches[next]);
        wrapper.textContent = this.text.slice(Math.max(from, at), Math.min(to, end));
        pieces.append(this.text.slice(at, Math.max(from, at)), wrapper);
        at = Math.min(to, end);
        if (to > end) break;
      }
      if (pieces.hasChildNodes()) node.replaceWith(pieces, this.text.slice(at, end));
      start = end;
    }
  }
}
