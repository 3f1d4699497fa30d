// Fetch a scene's picture tiles with the seat's token, and fetch one again when its fog lifts.

const RETRY_MS = 3000;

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
      applyPictures();
    } catch (error) {
      if (error.retryable || error.status === 429) setTimeout(() => load(tile, name), RETRY_MS);
    }
  };

  const applyPictures = () => {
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

  // Rendering a scene removes `href` and `src`, which its markup lacks, so set them again.
  const attributeFilter = ["data-picture", "data-seen", "href", "src"];
  new MutationObserver(applyPictures).observe(board, {
    subtree: true,
    childList: true,
    attributeFilter,
  });
  applyPictures();
}
