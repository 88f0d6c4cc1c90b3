// What every page of the game master's does: forms without leaving, and regions that keep themselves fresh.
const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
const regions = new Map($$("[data-region]").map((region) => [region.id, region.outerHTML]));
let queue = Promise.resolve();
let noticeTimer;

// One at a time, so that quick presses keep their order and each sees the page that the last one left.
function inTurn(work) {
  queue = queue.then(work).catch(() => say("cyberprep is not answering, so that was not done.", true));
  return queue;
}

function say(words, isTrouble = false) {
  clearTimeout(noticeTimer);
  Object.assign($("#notice"), { textContent: words, className: isTrouble ? "trouble" : "" });
  if (!isTrouble) noticeTimer = setTimeout(() => ($("#notice").textContent = ""), 2500 + 60 * words.length);
}

async function refresh() {
  const response = await fetch(location.href);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const styles = (of) => $$("link[rel=stylesheet]", of).map((link) => link.getAttribute("href")).join();
  if (response.ok && (document.body.matches(".trouble") || styles(page) !== styles(document))) return location.reload();
  if (response.ok) document.title = page.title;
  for (const fresh of $$("[data-region]", page)) {
    const old = document.getElementById(fresh.id);
    // Words that are being typed into the sheet stay where they are until they are saved or given up.
    if (old && regions.get(fresh.id) !== fresh.outerHTML && !$("#editing:not([hidden])", old)) swap(old, fresh);
  }
  document.dispatchEvent(new Event("refreshed"));
}

function swap(old, fresh) {
  regions.set(fresh.id, fresh.outerHTML);
  const focused = old.contains(document.activeElement) && document.activeElement;
  const twinOf = (field) =>
    $$("[name]", fresh).find((one) => one.name === field.name && (field.type !== "checkbox" || one.value === field.value));
  for (const field of $$("input[name]:not([type=hidden]), select[name]", old)) {
    Object.assign(twinOf(field) ?? {}, { value: field.value, checked: field.checked });
  }
  for (const details of $$("details[id]", old)) {
    $$("details", fresh).find((one) => one.id === details.id)?.toggleAttribute("open", details.open);
  }
  const swapping = new CustomEvent("swapping", { detail: { old, fresh, after: [] } });
  document.dispatchEvent(swapping);
  const scrolled = old.scrollTop;
  old.replaceWith(fresh);
  fresh.scrollTop = scrolled;
  if (focused) (document.getElementById(focused.id) ?? (focused.name && twinOf(focused)))?.focus?.({ preventScroll: true });
  swapping.detail.after.forEach((step) => step());
}

async function post(address, fields, onSuccess = () => {}) {
  const response = await fetch(address, { method: "POST", body: fields });
  if (!response.ok) {
    say(await response.text(), true);
    return refresh();
  }
  const { notice, go } = await response.json();
  onSuccess();
  if (go) {
    sessionStorage.setItem("cyberprep notice", notice);
    return location.assign(go);
  }
  say(notice);
  await refresh();
}

async function download(address) {
  say("Making it…");
  const response = await fetch(address);
  if (!response.ok) {
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return say(($("#problems", page) ?? page.body).textContent, true);
  }
  const name = decodeURIComponent(response.headers.get("content-disposition").split("''")[1]);
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(await response.blob()), download: name });
  link.click();
  say(`Saved as ${name}`);
}

document.addEventListener("submit", async (event) => {
  const form = event.target, pressed = event.submitter;
  const address = form.getAttribute("action"), fields = new URLSearchParams(new FormData(form, pressed));
  event.preventDefault();
  pressed?.setAttribute("aria-busy", "true");
  if (form.matches("[data-download]")) {
    await download(`${address}?${fields}`).catch(() => say("cyberprep is not answering.", true));
  } else {
    if (form.id === "moves") form.reset();
    await inTurn(() => {
      // An earlier press may have brought a newer version of the same bar.
      if (form.closest("#bar") && fields.has("version")) fields.set("version", $("#bar [name=version]").value);
      return post(address, fields, () => {
        if (!form.matches("[data-keeps], #moves")) form.reset();
        document.dispatchEvent(new CustomEvent("saved", { detail: form }));
      });
    });
  }
  pressed?.removeAttribute("aria-busy");
});

const isTyping = (event) =>
  event.ctrlKey || event.metaKey || event.altKey || event.target.matches("textarea, select, input:not([type=checkbox], #rolled)");

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") {
    say("");
    $$("details.menu").forEach((menu) => (menu.open = false));
  }
  if (isTyping(event)) return;
  const key = event.key, button = $$("[data-key]").find((one) => one.dataset.key === key);
  if (button) {
    event.preventDefault();
    button.click();
  } else if (/^\d$/.test(key)) {
    $("#rolled")?.focus();
  }
});

$("#notice").addEventListener("click", () => say(""));
say(sessionStorage.getItem("cyberprep notice") ?? "");
sessionStorage.removeItem("cyberprep notice");
listen(() => inTurn(refresh));
