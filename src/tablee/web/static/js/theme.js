// Light or dark, before the first paint: so this is a plain script, and not a module.

{
  const system = matchMedia("(prefers-color-scheme: light)");
  const chosen = () => {
    try {
      return JSON.parse(localStorage.getItem("tablee.settings")).theme;
    } catch {
      return "system";
    }
  };
  const apply = () => {
    const light = chosen() === "light" || (chosen() !== "dark" && system.matches);
    document.documentElement.dataset.theme = light ? "light" : "dark";
  };
  system.addEventListener("change", apply);
  addEventListener("theme", apply);
  apply();
}
