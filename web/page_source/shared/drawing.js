// Draws a page so that it stays true when a browser's translator, or an extension, rewrites its text.
//
// Such a thing swaps a text node for nodes of its own, and Preact goes on writing to the one that is gone. So that one
// is put back, empty, before each drawing. An element that the drawing changes is then given back its own children and
// words, to be translated afresh. Any other keeps its translation.

// eslint-disable-next-line no-restricted-imports
import { options, render } from "preact";

const root = document.getElementById("page");
// Each element's children and each text's words, as they were last drawn.
const drawn = new WeakMap();
// The elements that something else has changed since the last drawing.
const disturbed = new Set();
// By element, the nodes that something else has put in it.
const strangers = new WeakMap();
let isDrawing = false;

const observer = new MutationObserver(noteDisturbed);
observer.observe(root, { subtree: true, childList: true, characterData: true });
// This is how a component draws itself, as the clock does.
options.debounceRendering = (work) => queueMicrotask(() => guarded(work));

export function drawPage(content) {
  guarded(() => render(content, root));
}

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

function noteDisturbed(records) {
  for (const { target } of records) {
    let element = target;
    while (element && !(element instanceof Element && drawn.has(element))) element = element.parentNode;
    if (element) disturbed.add(element);
  }
}

/** Preact needs each child that it drew to be in the element, and in order. */
function makeDrawable(element) {
  const own = drawn.get(element);
  const found = [...element.childNodes];
  const [kept, missing] = [found.filter((node) => own.includes(node)), own.filter((node) => !found.includes(node))];
  strangers.set(element, found.filter((node) => !own.includes(node)));
  const isInOrder = own.filter((node) => kept.includes(node)).every((node, place) => node === kept[place]);
  if (isInOrder && missing.every((node) => node instanceof Text && !node.isConnected)) {
    for (const node of missing) node.data = "";
  } else restore(element);
  own.reduceRight((next, node) => (isInOrder && kept.includes(node) ? node : element.insertBefore(node, next)), null);
}

function noteDrawn(records) {
  const changed = new Set();
  for (const { type, target, addedNodes } of records) {
    if (type === "characterData") drawn.set(target, target.data);
    addedNodes.forEach(remember);
    changed.add(type === "characterData" ? target.parentNode : target);
  }
  changed.delete(null);
  for (const element of changed) {
    if (strangers.has(element)) restore(element);
    drawn.set(element, [...element.childNodes]);
  }
}

/** A node that is known already has only been moved. */
function remember(node) {
  if (drawn.has(node)) return;
  drawn.set(node, node instanceof Text ? node.data : [...node.childNodes]);
  node.childNodes.forEach(remember);
}

function restore(element) {
  for (const node of strangers.get(element)) node.remove();
  strangers.delete(element);
  for (const node of drawn.get(element)) if (node instanceof Text) node.data = drawn.get(node);
}
