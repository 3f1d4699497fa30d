// The printable page's one button.

export function mount() {
  document.getElementById("print").addEventListener("click", () => window.print());
}
