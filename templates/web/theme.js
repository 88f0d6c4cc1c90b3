// Runs before the page is drawn, so that a dim room gets no flash of white.
{
  const device = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const chosen = localStorage.getItem("cyberprep theme");
    document.documentElement.classList.toggle("dark", chosen ? chosen === "dark" : device.matches);
  };
  apply();
  device.addEventListener("change", apply);
  addEventListener("storage", apply);
  addEventListener("click", (event) => {
    if (event.target.id !== "theme") return;
    localStorage.setItem("cyberprep theme", document.documentElement.classList.contains("dark") ? "light" : "dark");
    apply();
  });
}
