// Place something that floats beside a part of the screen, and keep it all in sight.

const GAP = 8;

/** @param {HTMLElement} floating @param {DOMRect} anchor @param {boolean} above Where it fits. */
export function placeBeside(floating, anchor, above) {
  floating.style.left = "0";
  const { width, height } = floating.getBoundingClientRect();
  const within = (value, room) => Math.max(GAP, Math.min(value, room - GAP));
  const over = anchor.top - height - GAP;
  const under = anchor.bottom + GAP;
  const goesOver = over >= GAP && (above || under + height > innerHeight - GAP);
  floating.style.left = `${within(anchor.left + (anchor.width - width) / 2, innerWidth - width)}px`;
  floating.style.top = `${within(goesOver ? over : under, innerHeight - height)}px`;
}
