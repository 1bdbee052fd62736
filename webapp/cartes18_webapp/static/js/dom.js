// Changing the page in place, which keeps focus, scrolling and the cards already drawn.

const UNFOLDED = "open"; // Whether a section is unfolded is the reader's choice.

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
  copyAttributes(element, model);
  morphChildren(element, model);
  if (element instanceof HTMLInputElement && element.type !== "file") {
    element.checked = element.defaultChecked;
    if (element.value !== element.defaultValue) element.value = element.defaultValue;
  } else if (element instanceof HTMLOptionElement) {
    element.selected = element.defaultSelected;
  }
}

/**
 * @param {Element} element
 * @param {Element} model
 */
function copyAttributes(element, model) {
  for (const name of element.getAttributeNames()) {
    if (name !== UNFOLDED && !model.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const name of model.getAttributeNames()) {
    const value = model.getAttribute(name) ?? "";
    if (name === UNFOLDED || element.getAttribute(name) === value) continue;
    element.setAttribute(name, value);
  }
}

/**
 * @param {Element} parent
 * @param {Element} model
 */
function morphChildren(parent, model) {
  let present = parent.firstChild;
  for (let wanted = model.firstChild, next; wanted; wanted = next) {
    next = wanted.nextSibling;
    const key = keyOf(wanted);
    while (present && keyOf(present) !== key && !hasKeyFrom(next, keyOf(present))) {
      present = removed(present);
    }
    if (!present || keyOf(present) !== key) {
      parent.insertBefore(wanted, present);
      continue;
    }
    const after = present.nextSibling;
    if (present instanceof Element) morph(present, /** @type {Element} */ (wanted));
    // Chromium takes longer to change a text than to replace it.
    else if (present.nodeValue !== wanted.nodeValue) present.replaceWith(wanted);
    present = after;
  }
  while (present) present = removed(present);
}

/**
 * @param {ChildNode} node
 * @returns {ChildNode | null} The one that followed it.
 */
function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/**
 * @param {Node | null} node
 * @param {string} key
 * @returns {boolean} Whether this node or a later sibling has the key.
 */
function hasKeyFrom(node, key) {
  while (node && keyOf(node) !== key) node = node.nextSibling;
  return node !== null;
}

/**
 * Two nodes with one key are the same thing, before and after.
 * @param {Node} node
 */
function keyOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return node.nodeName + (node.getAttribute("data-key") ?? "");
}
