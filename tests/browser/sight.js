// What a reader can't see or reach on this screen, with no sign that it is there. It is worked out from what is drawn.
() => {
  const layer = document.querySelector(".peek .face") ?? document.querySelector("dialog") ?? document.getElementById("page");
  const all = (selector) => [...layer.querySelectorAll(selector)];
  const boxOf = (element) => element.getBoundingClientRect();
  const styleOf = (element, part) => getComputedStyle(element, part);
  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const pinned = all("*").filter((each) => styleOf(each).position === "sticky");
  const scrollerOf = (element) => around(element.parentElement).find((each) => styleOf(each).overflowY === "auto");

  // Each line of text, without the blank above and below its letters.
  const lines = [];
  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    if (!node.data.trim() || node.parentNode.closest(".unseen, .narration[data-crowded-out]:has(~ .tally), textarea, select, .latest-message")) continue;
    const range = new Range();
    range.selectNode(node);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      lines.push({ element: node.parentNode, words: node.data, left, right, top: top + height / 4, bottom: bottom - height / 4 });
    }
  }

  function hasArrow(scroller, side) {
    if (scroller.matches(".peek .face")) return boxOf(document.querySelector(".slide")).height > 0;
    const arrow = styleOf(scroller, side === "above" ? "::before" : "::after");
    const [y, box] = [parseFloat(arrow.top) + parseFloat(arrow.height) / 2, boxOf(scroller)];
    const isBehind = (each) => boxOf(each).top < y && y < boxOf(each).bottom;
    if (arrow.content !== "none" && y > box.top && y < Math.min(box.bottom, innerHeight) && !pinned.some(isBehind)) return true;
    // It may be partly out of sight itself, and then the scroller around it has the arrow.
    const outer = scrollerOf(scroller);
    const outerSide = outer && hiddenBy(outer, { ...box.toJSON(), element: scroller });
    return Boolean(outerSide) && hasArrow(outer, outerSide);
  }

  function hiddenBy(frame, line) {
    const box = boxOf(frame);
    const cover = pinned.find((each) => scrollerOf(each) === frame && !each.contains(line.element) && overlap(boxOf(each), line));
    if (cover) return boxOf(cover).top - box.top < box.bottom - boxOf(cover).bottom ? "above" : "below";
    return line.top < box.top - 1 ? "above" : line.bottom > box.bottom + 1 ? "below" : null;
  }

  function faultOf(line) {
    for (const frame of around(line.element).filter((each) => styleOf(each).overflowY !== "visible")) {
      const side = hiddenBy(frame, line);
      if (!side) continue;
      if (frame.matches(".narration") && !line.element.closest("p").matches(":last-child")) return null;
      if (styleOf(frame).overflowY !== "auto" && !frame.matches(".peek .face")) return "cut off";
      return hasArrow(frame, side) ? null : `hidden ${side} with no sign`;
    }
    if (line.bottom > innerHeight + 1 || line.top < 0) return "off the screen";
    const button = line.element.closest("button");
    if (button && (line.top < boxOf(button).top - 1 || line.bottom > boxOf(button).bottom + 1)) return "spills out of its button";
    const isUnder = (badge) => !badge.contains(line.element) && badge.closest(".actions, .dock") === line.element.closest(".actions, .dock") && overlap(boxOf(badge), line);
    return line.element.closest(".name, .who, .picture") && all(".count").some(isUnder) ? "under a badge" : null;
  }

  const isInSight = (element) => {
    const { left, right, top, bottom } = boxOf(element);
    const line = { element, left, right, top: top + 1, bottom: bottom - 1 };
    return bottom <= innerHeight + 1 && !around(element.parentElement).some((each) => styleOf(each).overflowY !== "visible" && hiddenBy(each, line));
  };
  const [title, tools] = [layer.querySelector("header .title"), layer.querySelector("header .tools")];
  const faults = [
    ...lines.flatMap((line) => (faultOf(line) ? `${faultOf(line)}: ${line.words}` : [])),
    ...all(".hold, .dock button, .confirm, .done, .screen > .primary, [data-choice=ready], .pad").flatMap((each) => (isInSight(each) ? [] : `out of reach: ${each.textContent}`)),
    tools && boxOf(tools).top >= boxOf(title).bottom - 1 && "the bar has broken in two",
    ...lines.filter((line) => title?.contains(line.element) && line.right > boxOf(tools).left + 1).map((line) => `under the bar's buttons: ${line.words}`),
  ];
  return [...new Set(faults.filter(Boolean))];
};
