// The sections above the files: totals, causes, libraries and what is left out.

// A part is [tone, count, label].
const partsOf = (tally) =>
  Object.entries(STATUSES).map(([status, label]) => [status, tally[status], label.toLowerCase()]);

function bar(parts) {
  const node = element("div", "bar");
  for (const [tone, count] of parts) {
    if (count) node.appendChild(element("span", tone)).style.flexGrow = count;
  }
  return node;
}

function card(figure, caption, parts) {
  const legend = parts
    .filter(([, count]) => count)
    .map(([tone, count, label]) => badge(tone, `${number(count)} ${label}`));
  const headline = element("p", "", element("strong", "", figure), " ", caption);
  return element("div", "card", headline, bar(parts), element("div", "legend", legend));
}

function verificationCard({ headline, labels }) {
  const parts = [...programsByStanding]
    .map(([standing, group]) => [TONES[standing], group.length, labels[standing]])
    .reverse();
  const node = card(...headline, parts);
  node.classList.toggle("alarm", programsByStanding.has("failed"));
  return node;
}

function shareCard(tally, noun, words) {
  const caption = `of ${counted(total(tally), noun)} ${words}`;
  return total(tally) > 0 && card(`${tally.percent_automatic}%`, caption, partsOf(tally));
}

function showSummary({ files_read, files, lines }, verification) {
  byId("root").textContent = `${report.root}: ${counted(files_read, "file")} read`;
  document.title = `hipify report: ${report.root.split("/").pop()}`;
  fill(
    "summary",
    verification.programs.length > 0 && verificationCard(verification),
    shareCard(files, "file", "convert by themselves") || "Nothing that was read uses CUDA.",
    shareCard(lines, "line", "to change are done for you"),
  );
}

function showLeftOut({ skipped, silenced }) {
  const codes = Object.entries(silenced).map(([code, count]) => `${code} (${number(count)})`);
  const remark = (words, items) =>
    items.length > 0 && element("p", "remark review", `${words}: ${items.join(", ")}`);
  fill(
    "left-out",
    remark("Skipped, so left as CUDA and counted as to review", skipped),
    remark("Ignored, and counted as to review", codes),
  );
}

function pathList(title, paths) {
  const heading = [element("span", "grow", title), quiet(number(paths.length))];
  const draw = (path) => element("div", "path", path);
  const listing = () => element("div", "body", paged(title, paths, draw));
  return paths.length > 0 && disclosure(title, heading, listing);
}

function showLibraries(libraries, skipped) {
  const most = Math.max(1, ...libraries.map(({ uses }) => total(uses)));
  const statuses = Object.keys(STATUSES);
  const line = (tag, cells) =>
    element(
      "tr",
      "",
      cells.map((cell) => element(tag, "", cell)),
    );
  const heads = ["Library", "", ...statuses.map((status) => badge(status, STATUSES[status]))];
  const rows = libraries.map(({ name, title, uses }) => {
    const share = bar(partsOf(uses));
    share.style.width = `${(100 * total(uses)) / most}%`;
    const counts = statuses.map((status) => (uses[status] ? number(uses[status]) : quiet("0")));
    return line("td", [skipped.includes(name) ? `${title} (skipped)` : title, share, ...counts]);
  });
  fill("libraries", rows.length > 0 && element("table", "chart", line("th", heads), rows));
}

function causeEntry(cause, index) {
  const key = `cause ${index}`;
  const others = cause.names.length - 1;
  const status = cause.severity === "error" ? "manual" : "review";
  const extent = `${counted(cause.places.length, "place")}, ${cause.effort} effort`;
  const heading = element(
    "span",
    "grow",
    element(
      "span",
      "title",
      badge(status, STATUSES[status]),
      quiet(`${cause.code} \u00b7 ${extent}`),
    ),
    prose(cause.message),
    others > 0 && quiet(` (and ${counted(others, "other name")})`),
    cause.way_out && element("span", "quiet way-out", prose(`Way out: ${cause.way_out}`)),
  );
  const draw = ({ file, line }) => element("div", "", placeLink(file, line));
  return disclosure(key, heading, () =>
    element(
      "div",
      "body",
      element("p", "", prose(cause.explanation)),
      others > 0 && element("p", "path", cause.names.join(", ")),
      paged(key, cause.places, draw, 20),
    ),
  );
}

function showOverview() {
  showSummary(report.summary, report.verification);
  showLeftOut(report);
  showVerification(report.verification);
  fill("causes", report.causes.length > 0 && paged("causes", report.causes, causeEntry, 12));
  // On a narrow screen, the one that blocks the port must come first.
  if (!programsByStanding.has("failed")) byId("causes").after(byId("verification"));
  showCosts(report.costs);
  showLibraries(report.libraries, report.skipped);
  fill(
    "scope",
    pathList("Excluded files, which are not counted", report.excluded),
    pathList("Support headers that the port adds", report.added),
  );
}
