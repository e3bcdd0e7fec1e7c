// Keeps a list up to date while somebody may be tapping it.

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * A row whose item has not changed stays in the document, so it keeps its focus and its tap.
 * @template Item
 * @param {Element} list
 * @param {Item[]} items No two are alike.
 * @param {(item: Item) => Element} draw It may use nothing but the item.
 */
export function drawRows(list, items, draw) {
  const keys = items.map((item) => JSON.stringify(item));
  const wanted = new Set(keys);
  /** @type {Map<string, Element>} */
  const kept = new Map();
  for (const row of [...list.children]) {
    const key = drawnFrom.get(row) ?? "";
    if (wanted.has(key)) kept.set(key, row);
    else row.remove();
  }
  for (const [index, key] of keys.entries()) {
    const row = kept.get(key) ?? draw(items[index]);
    drawnFrom.set(row, key);
    if (list.children[index] !== row) list.insertBefore(row, list.children[index] ?? null);
  }
}
