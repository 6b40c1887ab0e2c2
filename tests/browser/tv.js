// What cannot be read on the TV from across a room: text that is small, off the screen, or over other text.
(leastShare) => {
  const shown = [];
  const texts = document.createTreeWalker(document.querySelector(".screen"), NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    const element = node.parentNode;
    if (!node.data.trim() || element.closest(".unseen, svg")) continue;
    const range = new Range();
    range.selectNode(node);
    for (const rect of range.getClientRects()) {
      // Without the blank above and below its letters.
      const line = { left: rect.left, right: rect.right, top: rect.top + rect.height / 4, bottom: rect.bottom - rect.height / 4 };
      for (let frame = element; frame !== document.body; frame = frame.parentNode) {
        if (getComputedStyle(frame).overflowX === "visible") continue;
        const { left, right, top, bottom } = frame.getBoundingClientRect();
        Object.assign(line, { left: Math.max(left, line.left), right: Math.min(right, line.right), top: Math.max(top, line.top), bottom: Math.min(bottom, line.bottom) });
      }
      const size = parseFloat(getComputedStyle(element).fontSize);
      if (line.right > line.left && line.bottom > line.top && rect.height > 1) shown.push({ ...line, node, size, words: node.data, isHalved: line.bottom - line.top < rect.height / 2 - 1 });
    }
  }
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const pictures = [...document.querySelectorAll(".seat > .emblem, .screen img")].map((each) => each.getBoundingClientRect());
  return shown
    .flatMap((line, place) => [
      line.size < innerHeight * leastShare - 0.1 && `${line.size} px: ${line.words}`,
      (line.left < 0 || line.right > innerWidth || line.top < 0 || line.bottom > innerHeight) && `off the screen: ${line.words}`,
      line.isHalved && `cut in half: ${line.words}`,
      pictures.some((picture) => meet(picture, line)) && `on a picture: ${line.words}`,
      ...shown.slice(0, place).map((other) => other.node !== line.node && meet(line, other) && `${line.words} meets ${other.words}`),
    ])
    .filter(Boolean);
};
