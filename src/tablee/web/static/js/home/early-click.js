// @ts-check
// Mark a game's button if it is pressed before page.js has loaded, which then presses it again.
// This is a classic script, so that it runs before the buttons are drawn.

addEventListener("click", ({ target }) => {
  if (target instanceof Element) target.closest("[data-start]")?.setAttribute("data-pressed", "");
});
