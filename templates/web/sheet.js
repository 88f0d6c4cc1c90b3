// A sheet on the page: picking its parts, showing what changed, and tying its map to its key.
const isPlaying = document.body.matches(".play");
const spansOf = (path, within = document) => $$("[data-part]", within).filter((span) => span.dataset.part === path);
const lineOf = (span) => span.closest("p, td, li, h1, h2, h3");
const firstSpans = () => $$("#main [data-part]").filter((span) => spansOf(span.dataset.part, lineOf(span))[0] === span);
const barEdge = () => $("#bar")?.getBoundingClientRect().bottom ?? 0;
let picked = null;

function mark(elements, name) {
  $$(`.${name}`).forEach((one) => one.classList.remove(name));
  elements.forEach((one) => one.classList.add(name));
}

function pick(span) {
  picked = span;
  mark(spansOf(span.dataset.part, lineOf(span)), "picked");
  span.tabIndex = 0;
  span.focus({ preventScroll: true });
}

async function openTools(span) {
  const response = await fetch(`${$("#bar").dataset.parts}?${new URLSearchParams({ part: span.dataset.part })}`);
  if (!response.ok) return refresh();
  const tools = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("tools");
  closeTools();
  $("#main").append(tools);
  const page = $("#main").getBoundingClientRect(), line = lineOf(span).getBoundingClientRect();
  const bottom = Math.max(...spansOf(span.dataset.part, lineOf(span)).map((one) => one.getBoundingClientRect().bottom));
  tools.style.top = `${bottom - page.top + 4}px`;
  tools.style.left = `${Math.max(4, Math.min(line.left - page.left, page.width - tools.offsetWidth - 4))}px`;
  tools.scrollIntoView({ block: "nearest" });
}

function closeTools() {
  $("#tools")?.remove();
}

function giveUp() {
  closeTools();
  picked?.focus({ preventScroll: true });
  inTurn(refresh);
}

function openPanel(name) {
  const panel = document.getElementById(name);
  panel.hidden = name === "sources" && !panel.hidden;
  if (name === "editing") {
    // The box lies over the words that it replaces.
    $("#tools > .row").hidden = $("#sources").hidden = true;
    $("#tools").style.top = `${picked.getBoundingClientRect().top - $("#main").getBoundingClientRect().top - 12}px`;
    const box = $("textarea", panel);
    box.focus();
    box.selectionStart = box.value.length;
  }
  panel.scrollIntoView({ block: "nearest" });
}

function step(by) {
  const spans = firstSpans(), at = spans.indexOf(picked);
  const next = at < 0 ? spans.find((span) => span.getBoundingClientRect().top > barEdge()) : spans[at + by];
  if (!next) return;
  closeTools();
  pick(next);
  next.scrollIntoView({ block: "nearest" });
}

const shapesOf = (entry) => $$("#main svg a").filter((shape) => shape.getAttribute("href") === `#${entry.id}`);

function showPlayState() {
  const { ticked, shown } = $("#bar")?.dataset ?? {};
  if (!isPlaying) return $$("#main [data-tick]").forEach((box) => (box.disabled = true));
  const boxes = new Set(ticked.split(" ")), sights = new Set(shown.split(" "));
  $$("[data-tick]").forEach((box) => (box.checked = boxes.has(box.dataset.tick)));
  $$("[data-show]").forEach((button) => button.setAttribute("aria-pressed", sights.has(button.dataset.show)));
  const entries = $$("#main [data-show][aria-pressed=true]").map((button) => button.closest(".entry[id]"));
  mark(entries.filter(Boolean).flatMap(shapesOf), "seen");
}

const move = (what) => inTurn(() => post($("#moves").getAttribute("action"), new URLSearchParams({ do: what })));

document.addEventListener("click", (event) => {
  const target = event.target, span = target.closest("#main [data-part]");
  const entry = target.closest("#main code")?.closest("[id]:is(.entry, p)");
  if (target.closest("[data-opens]")) {
    openPanel(target.closest("[data-opens]").dataset.opens);
  } else if (target.closest("#cancel")) {
    giveUp();
  } else if (target.closest("[data-show]")) {
    const button = target.closest("[data-show]");
    move(`${button.getAttribute("aria-pressed") === "true" ? "hide" : "show"} ${button.dataset.show}`);
  } else if (target.matches("[data-tick]")) {
    move(`${target.checked ? "tick" : "untick"} ${target.dataset.tick}`);
  } else if (entry && shapesOf(entry).length) {
    mark(shapesOf(entry), "pointed");
    shapesOf(entry)[0].scrollIntoView({ block: "center", inline: "center" });
  } else if ($("#editing:not([hidden])") || target.closest("#tools")) {
    // A stray click must not lose what has been typed.
  } else if (span && !isPlaying && !target.closest("a") && getSelection().isCollapsed) {
    pick(span);
    inTurn(() => openTools(span));
  } else {
    closeTools();
  }
});

document.addEventListener("pointerover", ({ target }) => {
  const span = target.closest("#main [data-part]"), entry = target.closest("#main [id]:is(.entry, p)");
  const shape = target.closest("#main svg a"), named = shape && document.getElementById(shape.getAttribute("href").slice(1));
  if (!isPlaying) mark(span ? spansOf(span.dataset.part, lineOf(span)) : [], "hovered");
  if (named || entry) mark(named ? [named, shape] : shapesOf(entry), "pointed");
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && $("#tools")) {
    giveUp();
  } else if (event.key === "Enter" && event.target.matches("#editing textarea")) {
    event.preventDefault();
    $("#editing").requestSubmit();
  } else if (!document.body.matches(".prepare") || isTyping(event) || event.defaultPrevented) {
    // Not ours.
  } else if (event.key === "j" || event.key === "k") {
    step(event.key === "j" ? 1 : -1);
  } else if (picked && ("rex".includes(event.key) || (event.key === "Enter" && event.target === picked))) {
    event.preventDefault();
    const key = event.key;
    inTurn(async () => {
      await openTools(picked);
      key === "Enter" ? $("#tools button").focus() : $(`#tools [data-key=${key}]`)?.click();
    });
  }
});

document.addEventListener("saved", closeTools);
document.addEventListener("refreshed", showPlayState);

// What changed is marked, and the line that was being read stays where it was on the screen.
document.addEventListener("swapping", ({ detail: { old, fresh, after } }) => {
  if (old.id !== "main" || !$("[data-part]", old)) return;
  const wordsOf = (span) => spansOf(span.dataset.part, lineOf(span)).map((one) => one.textContent).join("");
  const top = (span) => span.getBoundingClientRect().top;
  const isInView = (span) => span && old.contains(span) && top(span) > barEdge() && top(span) < innerHeight;
  const before = new Set($$("[data-part]", old).map(wordsOf));
  const twinOf = (span) => spansOf(span.dataset.part, fresh)[spansOf(span.dataset.part, old).indexOf(span)];
  const anchor = [picked, ...$$("[data-part]", old)].find((span) => isInView(span) && twinOf(span));
  const [held, was] = anchor ? [twinOf(anchor), top(anchor)] : [];
  const repicked = picked && old.contains(picked) && (twinOf(picked) ?? spansOf(picked.dataset.part, fresh)[0]);
  $$("[data-part]", fresh).forEach((span) => span.classList.toggle("changed", !before.has(wordsOf(span))));
  after.push(() => {
    if (held) scrollBy({ top: top(held) - was, behavior: "instant" });
    repicked ? pick(repicked) : (picked = null);
  });
});

if ($("#bar")) {
  const leaveRoom = () => document.documentElement.style.setProperty("--bar", `${$("#bar").offsetHeight}px`);
  document.addEventListener("refreshed", leaveRoom);
  addEventListener("resize", leaveRoom);
  leaveRoom();
}
// Where the side panel is above the sheet, it starts folded.
if (matchMedia("(max-width: 66em)").matches) $$("#side details").forEach((panel) => (panel.open = false));
showPlayState();
