// Apply the light or dark theme. This is a classic script so that it runs before the first paint.

{
  const system = matchMedia("(prefers-color-scheme: light)");
  // As in local-storage.js.
  const { siteRoot } = document.documentElement.dataset;
  const prefix = siteRoot ? `tablee:${new URL(siteRoot, location.href).pathname}:` : "tablee.";
  const chosen = () => {
    try {
      return JSON.parse(localStorage.getItem(`${prefix}settings`)).theme;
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
