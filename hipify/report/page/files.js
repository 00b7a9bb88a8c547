// The list of files, as the filters leave it.

const SEVERITY_ORDER = ["manual", "review", "automatic"];
const hardestFirst = report.files.toSorted(
  (a, b) =>
    fails(b) - fails(a) ||
    SEVERITY_ORDER.indexOf(a.status) - SEVERITY_ORDER.indexOf(b.status) ||
    b.lines.manual - a.lines.manual ||
    b.lines.review - a.lines.review,
);

// What the filters found: the result of `search`, with its files in the list's order.
let filtered = { files: [], words: [] };
const matchingLines = (file) => new Set(linesWith(file, filtered.words));

function fileEntry(file) {
  const counts = Object.entries(STATUSES)
    .filter(([status]) => file.lines[status])
    .map(([status, label]) => `${number(file.lines[status])} ${label.toLowerCase()}`);
  const renamed = file.output === file.path ? "" : ` \u2192 ${file.output.split("/").pop()}`;
  const heading = [
    badge(file.status, fails(file) ? "Fails" : STATUSES[file.status]),
    element("span", "grow path", file.path, element("span", "quiet renamed", renamed)),
    element("span", "quiet counts", counts.length ? `lines: ${counts.join(", ")}` : "no change"),
  ];
  const entry = disclosure(`file ${file.path}`, heading, () => diff(file));
  entry.dataset.path = file.path;
  return entry;
}

function showFiles(typed, status) {
  const result = search(typed);
  const matched = new Set(result.files);
  const hasStatus = (file) =>
    !status || (status === "failed" ? fails(file) : file.status === status);
  filtered = {
    ...result,
    files: hardestFirst.filter((file) => matched.has(file) && hasStatus(file)),
  };
  byId("matches").textContent = filtered.files.length
    ? `${counted(filtered.files.length, "file")}, hardest first`
    : "No file fits the filters.";
  // A linked file that the list would not show stands at its top.
  const pinned = filesByPath.get(view.pinned);
  const listed = pinned
    ? [pinned, ...filtered.files.filter((file) => file !== pinned)]
    : filtered.files;
  paged("files", listed, fileEntry, PAGE_LENGTH, byId("file-list"));
}

const entryOf = (path) =>
  [...byId("file-list").children].find(({ dataset }) => dataset.path === path);

// Of several files that `a.cu:12` may mean, the exact path wins, and then one that shows the line.
function bestMatch() {
  if (!filtered.line) {
    const [file] = filtered.files;
    return [file.path, linesWith(file, filtered.words)[0]];
  }
  const shows = (file) => file.hunks.flat().some(([line]) => line === lineNamed(file, filtered));
  const file =
    filtered.files.find((file) =>
      pathsOf(file).some((own) => spellings(filtered.path).includes(own)),
    ) ??
    filtered.files.find(shows) ??
    filtered.files[0];
  return [file.path, lineNamed(file, filtered)];
}
