// Fetch the pictures that a scene names, with the seat's token, and again as more of one is seen.

const AGAIN_MS = 3000;

/** @param {object} table The client's Table. */
export function mount(table) {
  /** @type {Map<string, {wanted: string, url?: string}>} By token and tile. */
  const tiles = new Map();
  const board = table.stage.board;
  let step = 0;
  table.addEventListener("step", ({ detail }) => {
    step = detail;
  });

  const load = async (tile, name) => {
    const { wanted } = tile;
    const query = table.replaying ? { step } : {};
    try {
      const picture = await table.connection.request("GET", `/pictures/${name}`, undefined, query);
      if (tile.wanted !== wanted) return;
      if (tile.url) URL.revokeObjectURL(tile.url);
      tile.url = URL.createObjectURL(picture);
      dress();
    } catch (fault) {
      if (fault.retryable || fault.status === 429) setTimeout(() => load(tile, name), AGAIN_MS);
    }
  };

  const dress = () => {
    for (const element of board.querySelectorAll("[data-picture]")) {
      const { picture: name, seen = "" } = element.dataset;
      const key = `${table.connection.token} ${name}`;
      if (!tiles.has(key)) tiles.set(key, {});
      const tile = tiles.get(key);
      if (tile.wanted !== seen) {
        tile.wanted = seen;
        load(tile, name);
      }
      const source = element instanceof SVGElement ? "href" : "src";
      if (tile.url && element.getAttribute(source) !== tile.url) {
        element.setAttribute(source, tile.url);
      }
    }
  };

  // A new scene takes the sources away again, since its markup has none.
  const attributeFilter = ["data-picture", "data-seen", "href", "src"];
  new MutationObserver(dress).observe(board, { subtree: true, childList: true, attributeFilter });
  dress();
}
