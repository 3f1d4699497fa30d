// Place something that floats beside a part of the screen, and keep it all in sight.

const GAP = 8;

/** @param {HTMLElement} floating @param {DOMRect} anchor @param {boolean} above Where it fits. */
export function placeBeside(floating, anchor, above) {
  floating.style.left = "0";
  const { width, height } = floating.getBoundingClientRect();
  const within = (value, room) => Math.max(GAP, Math.min(value, room - GAP));
  const over = anchor.top - height - GAP;
  const under = anchor.bottom + GAP;
  const [fitsOver, fitsUnder] = [over >= GAP, under + height <= innerHeight - GAP];
  let left = anchor.left + (anchor.width - width) / 2;
  let top = fitsOver && (above || !fitsUnder) ? over : under;
  // Too tall for either, it goes to the roomier side, and does not hide what it is about.
  if (!fitsOver && !fitsUnder) {
    left = anchor.left > innerWidth - anchor.right ? anchor.left - width - GAP : anchor.right + GAP;
    top = anchor.top + (anchor.height - height) / 2;
  }
  floating.style.left = `${within(left, innerWidth - width)}px`;
  floating.style.top = `${within(top, innerHeight - height)}px`;
}
