// The address holds the filters and the open line. Each entry of the history also holds the view,
// the scroll position and the focus, so that Back and a reload return to the same place.

const SAVE_DELAY_MS = 200;
const CONTEXT_PIXELS = 140;
const address = () => new URLSearchParams(location.hash.slice(1));
const isFiltered = () => address().has("search") || address().has("status");
let saveTimer;

function routeTo(node) {
  if (!node || node === document.body) return [];
  return [...routeTo(node.parentElement), [...node.parentElement.children].indexOf(node)];
}

function savePlace() {
  clearTimeout(saveTimer);
  history.replaceState({ view, top: scrollY, focus: routeTo(document.activeElement) }, "");
}

// Browsers limit how often the history may be written.
function savePlaceSoon() {
  clearTimeout(saveTimer);
  saveTimer = setTimeout(savePlace, SAVE_DELAY_MS);
}

function changeAddress(changes, replaces = false) {
  const state = address();
  for (const [key, value] of Object.entries(changes)) {
    if (value) state.set(key, value);
    else state.delete(key);
  }
  if (!replaces) savePlace();
  const isSame = String(state) === String(address());
  history[replaces || isSame ? "replaceState" : "pushState"](null, "", `#${state}`);
  savePlaceSoon();
}

function say(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = !text;
  measureToolbar();
}

function measureToolbar() {
  document.documentElement.style.setProperty("--toolbar", `${byId("toolbar").offsetHeight}px`);
}

// While a filter is set, its results stand right below it.
function followFilters() {
  const [typed, status] = ["search", "status"].map((key) => address().get(key) ?? "");
  if (byId("search").value !== typed) byId("search").value = typed;
  byId("status").value = status;
  byId("overview").hidden = byId("skip").hidden = isFiltered();
  showFiles(typed, byId("status").value);
}

function applyFilters(search, status, replaces = false) {
  changeAddress({ search, status, file: "", line: "" }, replaces);
  view.pinned = null;
  view.lengths.delete("files");
  say("");
  followFilters();
  scrollTo(0, 0);
}

const rowOf = (path, line) => entryOf(path)?.querySelector(`tr[data-line="${line || -1}"]`);
const placeInAddress = () => [address().get("file"), parseInt(address().get("line"), 10) || 0];
const heldLines = (file) =>
  file.hunks
    .flat()
    .map(([line]) => line)
    .filter(Boolean);

function markPlace() {
  const [path, line] = placeInAddress();
  const file = filesByPath.get(path);
  document.querySelector(".chosen")?.classList.remove("chosen");
  rowOf(path, line)?.classList.add("chosen");
  if (path && !file) say(`${path} is not in this report.`);
  else if (file && line && !heldLines(file).includes(line)) {
    say(
      `Line ${line} of ${path} is not in this page, which holds only lines near a change or a finding.`,
    );
  } else say("");
}

// Scrolls until the row and its findings are clear of the toolbar and of the file's name.
function scrollToRow(row, context = CONTEXT_PIXELS) {
  let last = row;
  while (last.nextElementSibling?.matches(".finding")) last = last.nextElementSibling;
  const name = row.closest("#file-list > details").firstChild;
  const covered = byId("toolbar").offsetHeight + name.offsetHeight;
  const [{ top }, { bottom }] = [row.getBoundingClientRect(), last.getBoundingClientRect()];
  if (top >= covered && bottom <= innerHeight) return;
  const spare = innerHeight - covered - (bottom - top);
  scrollBy(0, top - covered - Math.max(0, Math.min(context, spare / 2)));
}

function revealPlace() {
  const [path, line] = placeInAddress();
  const file = filesByPath.get(path);
  if (!file) return markPlace();
  if (!entryOf(path)) {
    view.pinned = path;
    followFilters();
  }
  const entry = entryOf(path);
  entry.setOpen(true);
  const lines = line ? heldLines(file) : [];
  const closer = (best, other) => (Math.abs(other - line) < Math.abs(best - line) ? other : best);
  const nearest = lines.reduce(closer, lines[0]);
  for (const part of entry.querySelectorAll("details")) {
    if (part.lines.includes(nearest)) part.setOpen(true);
  }
  markPlace();
  const row = rowOf(path, nearest);
  focusOn(row ?? entry.firstChild);
  if (row) scrollToRow(row);
  else entry.scrollIntoView();
}

function openPlace(file, line) {
  changeAddress({ file, line });
  revealPlace();
}

function openSection(id) {
  if (id !== "files" && isFiltered()) applyFilters("", "");
  focusOn(byId(id));
  byId(id).scrollIntoView();
}

function followHistory() {
  clearTimeout(saveTimer);
  const saved = history.state;
  view = saved?.view ? structuredClone(saved.view) : view;
  showOverview();
  followFilters();
  if (!saved?.view) return revealPlace();
  markPlace();
  const focused = saved.focus.reduce((node, index) => node?.children[index], document.body);
  if (focused && focused !== document.body) focusOn(focused);
  scrollTo(0, saved.top);
}

byId("files").hidden = byId("filters").hidden = !report.files.length;
if (!report.files.some(fails)) byId("status").querySelector("[value=failed]").remove();
byId("status").onchange = () => applyFilters(byId("search").value, byId("status").value);
byId("search").oninput = () => {
  // Back should undo a search, and not each of its letters.
  const goesOn = address().has("search") && !address().has("file");
  applyFilters(byId("search").value, byId("status").value, goesOn);
};
showOverview();
for (const button of document.querySelectorAll("nav button")) {
  button.hidden = byId(button.value).hidden;
  button.onclick = () => openSection(button.value);
}
history.scrollRestoration = "manual";
for (const type of ["scroll", "click", "focusin"]) addEventListener(type, savePlaceSoon);
addEventListener("beforeunload", savePlace);
addEventListener("resize", measureToolbar);
addEventListener("popstate", followHistory);
followHistory();
