"use strict";

const report = JSON.parse(document.getElementById("data").textContent);
const STATUSES = { automatic: "By itself", review: "To review", manual: "By hand" };
const PAGE_LENGTH = 100;
const byId = (id) => document.getElementById(id);
const number = (value) => value.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const total = (tally) => tally.automatic + tally.review + tally.manual;

// Strings become text nodes, so nothing from a source file is ever parsed as markup.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of children.flat()) node.append(child);
  return node;
}

function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));
}

const badge = (tone, text) => element("span", `badge ${tone}`, text);

function fill(id, ...children) {
  byId(id).append(...children);
  byId(id).hidden = false;
}

// Draws the first items now, and the rest on request.
function appendPaged(parent, items, draw, length = PAGE_LENGTH) {
  parent.append(...items.slice(0, length).map(draw));
  if (items.length <= length) return;
  const rest = items.slice(length);
  const more = element("button", "", `Show more (${number(rest.length)} left)`);
  more.onclick = () => {
    more.remove();
    appendPaged(parent, rest, draw);
  };
  parent.append(more);
}

// Builds its contents when first opened, which keeps a page of thousands of files light.
function disclosure(heading, contents) {
  const node = element("details", "", element("summary", "", heading));
  node.load = () => node.childElementCount === 1 && node.append(contents());
  node.ontoggle = node.load;
  return node;
}

function table(className, heads, rows) {
  const line = (tag, cells) => element("tr", "", cells.map((cell) => element(tag, "", cell)));
  const lines = [line("th", heads), ...rows.map((cells) => line("td", cells))];
  return element("div", "scroll", element("table", `list ${className}`, lines));
}

function bar(tally, full = total(tally)) {
  const node = element("div", "bar");
  node.style.width = `${(100 * total(tally)) / full}%`;
  for (const status of Object.keys(STATUSES).filter((name) => tally[name])) {
    node.appendChild(element("span", status)).style.flexGrow = tally[status];
  }
  return node;
}

function card(tally, caption) {
  const legend = Object.entries(STATUSES).map(([status, label]) =>
    badge(status, `${number(tally[status])} ${label.toLowerCase()}`),
  );
  const share = element("strong", "", `${tally.percent_automatic}%`);
  return element("div", "card", share, caption, bar(tally), element("div", "legend", legend));
}

function showSummary({ files_read, files, lines }) {
  byId("root").textContent = `${report.root}: ${counted(files_read, "file")} read`;
  document.title = `hipify report: ${report.root.split("/").pop()}`;
  if (!total(files)) return fill("summary", "Nothing here uses CUDA.");
  fill(
    "summary",
    card(files, `of ${counted(total(files), "file")} with CUDA convert by themselves`),
    card(lines, `of ${counted(total(lines), "line")} to change are done for you`),
  );
}

function showLibraries(libraries) {
  const most = total(libraries[0].uses);
  const heads = Object.entries(STATUSES).map(([status, label]) => badge(status, label));
  const rows = libraries.map(({ title, uses }) => [
    title,
    bar(uses, most),
    ...Object.keys(STATUSES).map((status) => number(uses[status])),
  ]);
  fill("libraries", table("chart", ["Library", "", ...heads], rows));
}

function showVerification({ programs, caveat }) {
  const listing = (chosen) =>
    table(
      "",
      ["Program", "Architecture", "Stage", "Outcome", "Ran on", "Detail"],
      chosen.map(({ name, architectures, stage, verdict, acceptable, device, detail }) => {
        const tone = !acceptable ? "manual" : verdict === "passed" ? "automatic" : "review";
        return [name, architectures, stage, badge(tone, verdict), device || "not run", detail];
      }),
    );
  for (const verdict of new Set(programs.map((program) => program.verdict))) {
    const chosen = programs.filter((program) => program.verdict === verdict);
    const run = chosen.filter((program) => program.device).length;
    const heading = [
      badge(chosen[0].acceptable ? "automatic" : "manual", number(chosen.length)),
      element("span", "grow", verdict),
      element("span", "quiet", `${number(run)} run, ${number(chosen.length - run)} not run`),
    ];
    fill("verification", disclosure(heading, () => listing(chosen)));
  }
  fill("verification", element("p", "quiet", caveat));
}

function placeLink({ file, line }) {
  const link = element("a", "path", `${file}:${line}`);
  link.href = `#${new URLSearchParams({ file, line })}`;
  link.onclick = () => link.hash === location.hash && followLocation();
  return link;
}

function causeEntry(cause) {
  const others = cause.names.length - 1;
  const heading = [
    cause.severity === "error" ? badge("manual", "By hand") : badge("review", "To review"),
    element(
      "span",
      "grow",
      prose(cause.message),
      element("span", "quiet", others > 0 ? ` (and ${counted(others, "other name")})` : ""),
      element("div", "quiet", cause.way_out ? prose(`Way out: ${cause.way_out}`) : ""),
    ),
    element("span", "quiet", `${counted(cause.places.length, "place")}, ${cause.effort} effort`),
  ];
  return disclosure(heading, () => {
    const body = element("div", "cause");
    body.append(element("p", "", prose(`${cause.code}: ${cause.explanation}`)));
    if (others > 0) body.append(element("p", "path", cause.names.join(", ")));
    appendPaged(body, cause.places, placeLink, 20);
    return body;
  });
}

// Marks the words of a line that the other side lacks.
function marked(text, other) {
  const kept = new Set(other.split(/(\w+)/));
  return text
    .split(/(\w+)/)
    .map((word, index) => (index % 2 && !kept.has(word) ? element("mark", "", word) : word));
}

function diffRow([oldNumber, oldText, newNumber, newText = oldText]) {
  const changed = oldText !== newText || !oldNumber || !newNumber;
  const side = (tone, line, text, other) => [
    element("td", "number", line ? String(line) : ""),
    element("td", changed && line ? tone : "", changed && other ? marked(text, other) : text),
  ];
  const row = element(
    "tr",
    "",
    side("old", oldNumber, oldText, newText),
    side("new", newNumber, newText, oldText),
  );
  row.dataset.line = oldNumber;
  return row;
}

function wideRow(className, ...children) {
  const cell = element("td", "", ...children);
  cell.colSpan = 4;
  return element("tr", className, cell);
}

function findingRow({ severity, code, message, way_out }) {
  const text = [message, way_out].filter(Boolean).join(". ");
  return wideRow(`finding ${severity}`, badge(severity, `${severity} ${code} `), prose(text));
}

function diff(file) {
  const pending = new Map(file.diagnostics.map(({ line }) => [line, []]));
  for (const found of file.diagnostics) pending.get(found.line).push(findingRow(found));
  const heads = ["", "CUDA", "", "HIP"].map((text) => element("th", "", text));
  const node = element("table", "diff", element("tr", "", heads));
  file.hunks.forEach((hunk, index) => {
    if (index) node.append(wideRow("gap", "\u22ef"));
    for (const row of hunk) {
      node.append(diffRow(row), ...(pending.get(row[0]) ?? []));
      pending.delete(row[0]);
    }
  });
  // A file that could not be read has findings and no lines.
  for (const rows of pending.values()) node.append(...rows);
  return node;
}

function fileEntry(file) {
  const counts = Object.entries(STATUSES)
    .filter(([status]) => file.lines[status])
    .map(([status, label]) => `${number(file.lines[status])} ${label.toLowerCase()}`);
  const heading = [
    badge(file.status, STATUSES[file.status]),
    element("span", "grow path", file.path),
    element("span", "quiet", counts.length ? `lines: ${counts.join(", ")}` : "no change"),
  ];
  return disclosure(heading, () => diff(file));
}

// `first` is a path to list at the top.
function showFiles(first) {
  const words = byId("search").value.toLowerCase();
  const status = byId("status").value;
  const mentions = (file) =>
    file.path.toLowerCase().includes(words) ||
    file.diagnostics.some(({ code }) => code.toLowerCase() === words);
  const files = report.files.filter((file) => (!status || file.status === status) && mentions(file));
  files.sort(
    (a, b) =>
      (b.path === first) - (a.path === first) ||
      b.lines.manual - a.lines.manual ||
      b.lines.review - a.lines.review,
  );
  byId("matches").textContent = `${counted(files.length, "file")}, hardest first`;
  byId("file-list").replaceChildren();
  appendPaged(byId("file-list"), files, fileEntry);
}

// An address that ends in #file=PATH&line=N opens that file at that line.
function followLocation() {
  const place = new URLSearchParams(location.hash.slice(1));
  if (!report.files.some((file) => file.path === place.get("file"))) return;
  byId("search").value = byId("status").value = "";
  showFiles(place.get("file"));
  const entry = byId("file-list").firstChild;
  entry.open = true;
  entry.load();
  const row = entry.querySelector(`tr[data-line="${Number(place.get("line")) || -1}"]`);
  row?.classList.add("chosen");
  (row ?? entry).scrollIntoView({ block: row ? "center" : "start" });
}

showSummary(report.summary);
if (report.libraries.length) showLibraries(report.libraries);
if (report.verification.programs.length) showVerification(report.verification);
if (report.causes.length) {
  fill("causes");
  appendPaged(byId("causes"), report.causes, causeEntry, 25);
}
if (report.files.length) {
  fill("files");
  byId("search").oninput = byId("status").onchange = () => showFiles();
  window.onhashchange = followLocation;
  showFiles();
  followLocation();
}
