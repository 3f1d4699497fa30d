// Make an element hold new markup, keeping the nodes that stay: focus and hover survive.

/** @param {Element} element @param {string} markup From the server, which escapes users' text. */
export function morph(element, markup) {
  const wanted = element.cloneNode(false);
  wanted.innerHTML = markup;
  morphChildren(element, wanted);
}

const keyOf = (node) => node.id || node.dataset?.target || "";

function morphChildren(parent, wanted) {
  const spare = new Map();
  for (const child of parent.childNodes) {
    const kind = `${child.nodeName}#${keyOf(child)}`;
    if (!spare.has(kind)) spare.set(kind, []);
    spare.get(kind).push(child);
  }
  const children = [...wanted.childNodes].map((model) => {
    const kept = spare.get(`${model.nodeName}#${keyOf(model)}`)?.shift();
    if (kept) morphNode(kept, model);
    return kept ?? model;
  });
  for (const left of [...spare.values()].flat()) left.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

function morphNode(node, model) {
  if (!(node instanceof Element)) {
    if (node.data !== model.data) node.data = model.data;
    return;
  }
  for (const name of node.getAttributeNames()) {
    // A <details> that the reader opened stays open.
    if (!model.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  if (!model.hasAttribute("data-keep")) morphChildren(node, model);
}
