// Rewrites the page's text as translators do, and goes on with whatever is added. A translation is «the original».

window.translatePage = (manner) => {
  const done = new WeakMap();
  const font = (child) => {
    const element = document.createElement("font");
    element.style.verticalAlign = "inherit";
    element.append(child);
    return element;
  };
  const translated = (words) => {
    const node = new Text(`«${words}»`);
    done.set(node, node.data);
    return node;
  };
  const inPlace = (node) => done.set(node, (node.data = `«${node.data}»`));
  const MANNERS = {
    // Chrome puts two nested <font>s in the place of each run of text.
    replacing(node) {
      let words = node.data;
      while (node.nextSibling instanceof Text) words += node.parentNode.removeChild(node.nextSibling).data;
      node.replaceWith(font(font(translated(words))));
    },
    // Another language may put a sentence's parts in another order.
    reordering(node) {
      const parent = node.parentNode;
      MANNERS.replacing(node);
      if (parent.querySelector(":scope > strong")) parent.append(parent.firstChild);
    },
    editing: inPlace,
    wrapping(node) {
      const wrapper = font("");
      node.replaceWith(wrapper);
      wrapper.replaceChildren(node);
      inPlace(node);
    },
  };
  const sweep = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    const isNew = (node) => node.isConnected && node.data.trim() && done.get(node) !== node.data;
    for (const node of nodes) if (isNew(node) && node.parentNode.translate) MANNERS[manner](node);
  };
  new MutationObserver(sweep).observe(document.body, { subtree: true, childList: true, characterData: true });
  sweep();
};
