// Position a tooltip or a menu next to its anchor, inside the viewport.

const GAP = 8;

/** @param {HTMLElement} floating @param {DOMRect} anchor @param {boolean} above Preferred side. */
export function positionPopover(floating, anchor, above) {
  floating.style.left = "0";
  const { width, height } = floating.getBoundingClientRect();
  const within = (value, room) => Math.max(GAP, Math.min(value, room - GAP));
  const over = anchor.top - height - GAP;
  const under = anchor.bottom + GAP;
  const [fitsOver, fitsUnder] = [over >= GAP, under + height <= innerHeight - GAP];
  let left = anchor.left + (anchor.width - width) / 2;
  let top = fitsOver && (above || !fitsUnder) ? over : under;
  // If it fits neither above nor below, it goes left or right so as not to cover the anchor.
  if (!fitsOver && !fitsUnder) {
    left = anchor.left > innerWidth - anchor.right ? anchor.left - width - GAP : anchor.right + GAP;
    top = anchor.top + (anchor.height - height) / 2;
  }
  floating.style.left = `${within(left, innerWidth - width)}px`;
  floating.style.top = `${within(top, innerHeight - height)}px`;
}
