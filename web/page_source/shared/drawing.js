// Draws a page so that it stays true when a browser's translator, or an extension, rewrites its text.
//
// Such a thing swaps a text node for nodes of its own, and Preact goes on writing to the one that is gone. So that one
// is put back, empty, before each drawing. An element that the drawing changes is then given back its own children and
// words, to be translated afresh. Any other keeps its translation.

// eslint-disable-next-line no-restricted-imports
import { options, render } from "preact";
import { sure } from "./sure.js";

const root = sure(document.getElementById("page"));
// Each element's children and each text's words, as they were last drawn.
/** @type {WeakMap<Node, ChildNode[]>} */
const children = new WeakMap();
/** @type {WeakMap<Node, string>} */
const texts = new WeakMap();
// The elements that something else has changed since the last drawing.
/** @type {Set<Node>} */
const disturbed = new Set();
// By element, the nodes that something else has put in it.
/** @type {WeakMap<Node, ChildNode[]>} */
const strangers = new WeakMap();
let isDrawing = false;

const observer = new MutationObserver(noteDisturbed);
observer.observe(root, { subtree: true, childList: true, characterData: true });
// This is how a component draws itself, as the clock does.
options.debounceRendering = (work) => queueMicrotask(() => guarded(work));

/** @param {Children} content */
export function drawPage(content) {
  guarded(() => render(content, root));
}

/** @param {() => void} work */
function guarded(work) {
  if (isDrawing) return work();
  noteDisturbed(observer.takeRecords());
  disturbed.forEach(makeDrawable);
  disturbed.clear();
  observer.takeRecords();
  isDrawing = true;
  try {
    work();
  } finally {
    isDrawing = false;
    noteDrawn(observer.takeRecords());
    observer.takeRecords();
  }
}

/** @param {MutationRecord[]} records */
function noteDisturbed(records) {
  for (const { target } of records) {
    let element = /** @type {Node | null} */ (target);
    while (element && !(element instanceof Element && children.has(element))) element = element.parentNode;
    if (element) disturbed.add(element);
  }
}

/**
 * Preact needs each child that it drew to be in the element, and in order.
 * @param {Node} element
 */
function makeDrawable(element) {
  const own = sure(children.get(element));
  const found = [...element.childNodes];
  const [kept, missing] = [found.filter((node) => own.includes(node)), own.filter((node) => !found.includes(node))];
  strangers.set(element, found.filter((node) => !own.includes(node)));
  const isInOrder = own.filter((node) => kept.includes(node)).every((node, place) => node === kept[place]);
  if (isInOrder && missing.every((node) => node instanceof Text) && !missing.some((node) => node.isConnected)) {
    for (const node of missing) node.data = "";
  } else restore(element);
  own.reduceRight((next, node) => (isInOrder && kept.includes(node) ? node : element.insertBefore(node, next)), /** @type {Node | null} */ (null));
}

/** @param {MutationRecord[]} records */
function noteDrawn(records) {
  /** @type {Set<Node>} */
  const changed = new Set();
  for (const { type, target, addedNodes } of records) {
    if (type === "characterData") texts.set(target, target.nodeValue ?? "");
    addedNodes.forEach(remember);
    const element = type === "characterData" ? target.parentNode : target;
    if (element) changed.add(element);
  }
  for (const element of changed) {
    if (strangers.has(element)) restore(element);
    children.set(element, [...element.childNodes]);
  }
}

/**
 * A node that is known already has only been moved.
 * @param {Node} node
 */
function remember(node) {
  if (children.has(node) || texts.has(node)) return;
  if (node instanceof Text) texts.set(node, node.data);
  else children.set(node, [...node.childNodes]);
  node.childNodes.forEach(remember);
}

/** @param {Node} element */
function restore(element) {
  for (const node of sure(strangers.get(element))) node.remove();
  strangers.delete(element);
  for (const node of sure(children.get(element))) if (node instanceof Text) node.data = sure(texts.get(node));
}
