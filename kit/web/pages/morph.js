// Changes the page in place to be like new HTML, so that typing, focus and scroll survive.
// An element with `data-key` is kept wherever it moves. One with `data-own` is left as it is.

const kindOf = (node) => `${node.nodeName} ${node.dataset?.key ?? node.dataset?.canvas ?? ""}`;

function morphChildren(old, fresh) {
  const unused = new Map();
  for (const node of old.childNodes) {
    if (!unused.has(kindOf(node))) unused.set(kindOf(node), []);
    unused.get(kindOf(node)).push(node);
  }
  const pairs = [...fresh.childNodes].map((node) => [unused.get(kindOf(node))?.shift(), node]);
  // These go first, so that what stays need not move: a move would take its focus.
  for (const nodes of unused.values()) for (const node of nodes) node.remove();
  let place = old.firstChild;
  for (const [kept, node] of pairs) {
    if (kept && kept === place) place = place.nextSibling;
    else old.insertBefore(kept ?? node, place);
    if (kept) morph(kept, node);
  }
}

function morph(old, fresh) {
  if (old.isEqualNode(fresh) || old.dataset?.own !== undefined) return;
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = fresh.nodeValue);
  const text = old.defaultValue;
  for (const { name } of [...old.attributes]) if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  morphChildren(old, fresh);
  if (old.defaultValue !== text && old !== document.activeElement) old.value = old.defaultValue;
  showAsSent(old);
}

// Sets a list or a tick box to what the HTML says.
function showAsSent(control) {
  if (control.type === "checkbox") control.checked = control.defaultChecked;
  if (!control.options) return;
  const index = Math.max(0, [...control.options].findIndex((each) => each.defaultSelected));
  if (control.selectedIndex !== index) control.selectedIndex = index;
}
