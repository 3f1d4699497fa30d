// The printable page's one button.

document.getElementById("print")?.addEventListener("click", () => window.print());
