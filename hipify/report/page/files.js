// The list of files, its filters, and following the address.

function fileEntry(file) {
  const counts = Object.entries(STATUSES)
    .filter(([status]) => file.lines[status])
    .map(([status, label]) => `${number(file.lines[status])} ${label.toLowerCase()}`);
  const renamed = file.output === file.path ? "" : ` \u2192 ${file.output.split("/").pop()}`;
  const heading = [
    badge(file.status, STATUSES[file.status]),
    element("span", "grow path", file.path, element("span", "quiet", renamed)),
    element("span", "quiet", counts.length ? `lines: ${counts.join(", ")}` : "no change"),
  ];
  const entry = disclosure(heading, () => diff(file));
  entry.dataset.path = file.path;
  return entry;
}

// A pasted path may be absolute, quoted, from Windows, or followed by a line and a message.
function mentions(file, typed) {
  const plain = typed.replaceAll("\\", "/").replaceAll(/["'`[\]]/g, "").trim().toLowerCase();
  const words = plain.replace(/:\d+(:.*)?$/, "").replace(/^(\.+\/)+/, "");
  const paths = [file.path, file.output].map((path) => path.toLowerCase());
  const codes = [...file.diagnostics, ...file.silenced].map(({ code }) => code.toLowerCase());
  return (
    paths.some((path) => path.includes(words) || words.endsWith(`/${path}`)) ||
    (/^(hip)?\d+$/.test(words) && codes.some((code) => code.includes(words)))
  );
}

// `linked` is a file to show whatever the filters say.
function showFiles(linked) {
  const [typed, status] = [byId("search").value, byId("status").value];
  const fits = (file) => (!status || file.status === status) && mentions(file, typed);
  const files = report.files.filter(fits);
  files.sort((a, b) => b.lines.manual - a.lines.manual || b.lines.review - a.lines.review);
  byId("matches").textContent = files.length
    ? `${counted(files.length, "file")}, hardest first`
    : "No file fits the filters.";
  const isOutOfSight = linked && !files.slice(0, PAGE_LENGTH).includes(linked);
  const listed = isOutOfSight ? [linked, ...files.filter((file) => file !== linked)] : files;
  byId("file-list").replaceChildren();
  appendPaged(byId("file-list"), listed, fileEntry);
}

function focusOn(node, block) {
  if (!node.matches("a, summary")) node.tabIndex = -1;
  node.focus({ preventScroll: true });
  node.scrollIntoView({ block });
}

function say(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = !text;
}

const entryOf = (path) => [...byId("file-list").children].find((each) => each.dataset.path === path);

function followAddress() {
  const state = address();
  const [path, line] = [state.get("file"), state.get("line")];
  const filters = { search: state.get("search") ?? "", status: state.get("status") ?? "" };
  const haveChanged = Object.keys(filters).some((id) => byId(id).value !== filters[id]);
  for (const id of Object.keys(filters)) byId(id).value = filters[id];
  const file = report.files.find((each) => each.path === path);
  if (haveChanged || !entryOf(path)) showFiles(file);
  document.querySelector(".chosen")?.classList.remove("chosen");
  say(path && !file ? `${path} is not in this report.` : "");
  if (!file) return;
  const entry = entryOf(path);
  entry.open = true;
  entry.load();
  const row = entry.querySelector(`tr[data-line="${Number(line) || -1}"]`);
  row?.classList.add("chosen");
  if (line && !row) say(`Line ${line} of ${path} has no change and no finding, so it is not shown.`);
  focusOn(row ?? entry.firstChild, row ? "center" : "start");
}

function applyFilters(event) {
  const filters = { search: byId("search").value, status: byId("status").value };
  // Back should undo a search, and not each of its letters.
  const goesOn = event.target.id === "search" && address().has("search") && !address().has("file");
  const next = addressWith({ ...filters, file: "", line: "" });
  history[goesOn ? "replaceState" : "pushState"](null, "", next);
  say("");
  showFiles();
  byId("files").scrollIntoView();
}

for (const button of document.querySelectorAll("nav button")) {
  button.hidden = byId(button.value).hidden && !(button.value === "files" && report.files.length);
  button.onclick = () => focusOn(byId(button.value), "start");
}
if (report.files.length) {
  fill("files");
  fill("filters");
  byId("search").oninput = byId("status").onchange = applyFilters;
}
window.onhashchange = followAddress;
followAddress();
const isFiltered = address().has("search") || address().has("status");
if (isFiltered && !address().has("file")) byId("files").scrollIntoView();
