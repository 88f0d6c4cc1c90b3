// Ticked boxes survive a reload.
for (const sheet of document.querySelectorAll(".sheet")) {
  sheet.querySelectorAll("input[type=checkbox]").forEach((box, index) => {
    const name = `cyberprep ${sheet.dataset.copy} ${index}`;
    box.checked = localStorage.getItem(name) === "ticked";
    box.addEventListener("change", () => localStorage.setItem(name, box.checked ? "ticked" : ""));
  });
}
