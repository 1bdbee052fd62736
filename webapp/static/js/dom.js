// Changing the page in place, which keeps focus, scrolling and the cards already drawn.

/**
 * @param {string} html
 * @returns {HTMLElement} Its first element.
 */
export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return /** @type {HTMLElement} */ (template.content.firstElementChild);
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Make an element like another of its kind, which is used up.
 * @param {Element} element
 * @param {Element} model
 */
export function morph(element, model) {
  if (element.isEqualNode(model)) return;
  // Whether a section is unfolded is the reader's choice.
  const isOwn = (/** @type {string} */ name) => name === "open";
  for (const name of element.getAttributeNames()) {
    if (!model.hasAttribute(name) && !isOwn(name)) element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) !== value && !isOwn(name)) element.setAttribute(name, value);
  }
  morphChildren(element, model);
  if (element instanceof HTMLInputElement && element.type !== "file") {
    element.checked = element.defaultChecked;
    if (element.value !== element.defaultValue) element.value = element.defaultValue;
  } else if (element instanceof HTMLOptionElement) {
    element.selected = element.defaultSelected;
  }
}

/**
 * @param {Element} parent
 * @param {Element} model
 */
function morphChildren(parent, model) {
  const wanted = [...model.childNodes];
  const keys = new Set(wanted.map(keyOf));
  for (const child of [...parent.childNodes]) {
    if (!keys.has(keyOf(child))) child.remove();
  }
  wanted.forEach((node, index) => {
    const present = parent.childNodes[index];
    if (!present || keyOf(present) !== keyOf(node)) parent.insertBefore(node, present ?? null);
    else if (present instanceof Element) morph(present, /** @type {Element} */ (node));
    else if (present.nodeValue !== node.nodeValue) present.nodeValue = node.nodeValue;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/**
 * Two nodes with one key are the same thing, before and after.
 * @param {Node} node
 */
function keyOf(node) {
  return node.nodeName + (node instanceof Element ? (node.getAttribute("data-key") ?? "") : "");
}
