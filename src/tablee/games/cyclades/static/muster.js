// In a muster, a button takes a unit off again, and Escape gives up.

/** @param {import("/static/js/table/table.js").Table} table */
export function mount(table) {
  const { picker, stage, signal } = table;
  const offers = (move) => picker.moves.some((offer) => offer.move === move);
  let waiting = [];
  const playNext = () => {
    if (!waiting.length || !picker.decision) return;
    const move = waiting.shift();
    if (offers(move)) table.play(move);
    else waiting = [];
  };
  table.addEventListener("asked", () => queueMicrotask(playNext));
  stage.board.addEventListener("click", ({ target }) => {
    const moves = target.closest("[data-moves]")?.dataset.moves;
    if (!moves || waiting.length || !picker.decision) return;
    waiting = moves.split(",");
    playNext();
  });
  const giveUp = ({ key, target }) => {
    const busy = picker.chooser || picker.picks.length || target.closest("dialog, input, .side");
    if (key === "Escape" && !busy && offers("cancel")) table.play("cancel");
  };
  // Before the table's own listener, which would close a chooser first.
  addEventListener("keydown", giveUp, { capture: true, signal });
}
