// Screens are described with h() and drawn with patch(), which keeps every element that is still wanted.
// So a button stays under a finger, and a field keeps its text and focus, however often the view changes.

/**
 * `selector` is a tag with classes, as in "p.small". Besides attributes, `props` may hold:
 * `key` (an identity among siblings), `class`, `vars` (CSS variables), `on…` handlers,
 * `created` (called with the new element), and `unmanaged` (something else fills the element).
 */
export function h(selector, ...rest) {
  const [first] = rest;
  const hasProps = first?.constructor === Object && !first.selector;
  return { selector, props: hasProps ? rest.shift() : {}, children: rest };
}

const drawn = new WeakMap();

export function patch(parent, children) {
  const wanted = identified(children);
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const id = drawn.get(node)?.id;
    if (wanted.has(id)) kept.set(id, node);
    else node.remove();
  }
  let place = parent.firstChild;
  for (const [id, child] of wanted) {
    const node = kept.get(id) ?? create(child);
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
    if (child.selector) update(node, child);
    else if (node.data !== String(child)) node.data = child;
    drawn.set(node, { id, props: child.props });
    if (!kept.has(id)) child.props?.created?.(node);
  }
}

function identified(children) {
  const wanted = new Map();
  const counts = new Map();
  for (const child of [children].flat(Infinity)) {
    if (!child) continue;
    const kind = `${child.selector}/${child.props?.key}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    wanted.set(`${kind}/${counts.get(kind)}`, child);
  }
  return wanted;
}

function create({ selector }) {
  return selector ? document.createElement(selector.split(".")[0]) : document.createTextNode("");
}

function update(element, { selector, props, children }) {
  const { class: extra, vars = {}, unmanaged, ...others } = props;
  setAttribute(element, "class", [...selector.split(".").slice(1), extra].filter(Boolean).join(" ") || null);
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(`--${name}`, value);
  for (const name of Object.keys({ ...drawn.get(element)?.props, ...others })) {
    // A handler's result is dropped, as false would cancel the event.
    if (name.startsWith("on")) element[name] = (event) => void others[name]?.(event);
    else if (!["key", "class", "vars", "created", "unmanaged"].includes(name)) {
      setAttribute(element, name, others[name] ?? null);
    }
  }
  if (!unmanaged) patch(element, children);
}

function setAttribute(element, name, value) {
  const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
  if (isFlag || value === null) element.toggleAttribute(name, Boolean(value));
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

export function drawPage(...children) {
  patch(document.getElementById("page"), children);
}
