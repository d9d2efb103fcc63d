/** A canvas whose WebGL does nothing, but count the quads of each draw call. */
export function idleCanvas() {
  const draws = [];
  const answers = {
    isContextLost: () => false,
    getProgramParameter: (_, name) => (name === 'LINK_STATUS' ? true : 0),
    getShaderInfoLog: () => '',
    drawElements: (_, indices) => draws.push(indices / 6),
  };
  const anything = () => ({});
  const gl = new Proxy(answers, {
    get: (_, name) => answers[name] ?? (/^[A-Z]/.test(name) ? name : anything),
  });
  answers.canvas = { getContext: () => gl, addEventListener() {} };
  return { canvas: answers.canvas, draws };
}
