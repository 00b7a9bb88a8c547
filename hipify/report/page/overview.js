// The sections above the files: totals, libraries, verification and causes.

function bar(tally, full = total(tally)) {
  const node = element("div", "bar");
  node.style.width = `${(100 * total(tally)) / full}%`;
  for (const status of Object.keys(STATUSES).filter((name) => tally[name])) {
    node.appendChild(element("span", status)).style.flexGrow = tally[status];
  }
  return node;
}

function card(tally, headline, caption, labels = STATUSES) {
  const legend = Object.entries(labels).map(([status, label]) =>
    badge(status, `${number(tally[status])} ${label.toLowerCase()}`),
  );
  const parts = [element("strong", "", headline), caption, bar(tally)];
  return element("div", "card", parts, element("div", "legend", legend));
}

const toneOf = ({ acceptable, verdict }) =>
  !acceptable ? "manual" : /^passed(?!.*undecided)/.test(verdict) ? "automatic" : "review";

function verificationCard(programs) {
  const tally = { automatic: 0, review: 0, manual: 0 };
  for (const program of programs) tally[toneOf(program)] += 1;
  const labels = { automatic: "Passed", review: "Skipped, undecided or expected to fail", manual: "Failed" };
  const share = `${number(tally.automatic)} of ${number(programs.length)}`;
  const node = card(tally, share, "verified programs pass", labels);
  node.classList.toggle("alarm", tally.manual > 0);
  return node;
}

function showSummary({ files_read, files, lines }, { programs }) {
  byId("root").textContent = `${report.root}: ${counted(files_read, "file")} read`;
  document.title = `hipify report: ${report.root.split("/").pop()}`;
  if (programs.length) fill("summary", verificationCard(programs));
  if (!total(files)) return fill("summary", "Nothing that was read uses CUDA.");
  for (const [tally, noun, rest] of [
    [files, "file", "with CUDA convert by themselves"],
    [lines, "line", "to change are done for you"],
  ]) {
    const caption = `of ${counted(total(tally), noun)} ${rest}`;
    if (total(tally)) fill("summary", card(tally, `${tally.percent_automatic}%`, caption));
  }
}

function showList(title, items) {
  if (!items.length) return;
  const heading = [element("span", "grow", title), element("span", "quiet", number(items.length))];
  const listing = () => {
    const body = element("div", "cause");
    appendPaged(body, items, (item) => element("div", "path", item));
    return body;
  };
  fill("scope", disclosure(heading, listing));
}

function showScope({ silenced, excluded, added }) {
  const codes = Object.entries(silenced).map(([code, count]) => `${code} (${number(count)})`);
  const ignored = `Ignored, and counted as to review: ${codes.join(", ")}`;
  if (codes.length) fill("scope", element("p", "", ignored));
  showList("Excluded files, which are not counted", excluded);
  showList("Support headers that the port adds", added);
}

function showLibraries(libraries) {
  const most = Math.max(total(libraries[0].uses), 1);
  const statuses = Object.keys(STATUSES);
  const line = (tag, cells) => element("tr", "", cells.map((cell) => element(tag, "", cell)));
  const heads = ["Library", "", ...statuses.map((status) => badge(status, STATUSES[status]))];
  const rows = libraries.map(({ title, uses }) =>
    line("td", [title, bar(uses, most), ...statuses.map((status) => number(uses[status]))]),
  );
  fill("libraries", element("table", "chart", line("th", heads), rows));
}

function programEntry({ name, architectures, stage, device, detail, expected_failure, output }) {
  const where = `${architectures}, ${stage} stage, ${device || "not run"}`;
  const title = element("p", "", element("span", "path", name), element("span", "quiet", ` ${where}`));
  const node = element("div", "program", title);
  if (expected_failure) node.append(element("p", "", `Expected to fail: ${expected_failure}`));
  if (detail) node.append(element("p", "", detail));
  if (output) node.append(element("pre", "", output));
  return node;
}

function showVerification({ programs, caveat }) {
  const failuresFirst = programs.toSorted((a, b) => a.acceptable - b.acceptable);
  for (const verdict of new Set(failuresFirst.map((program) => program.verdict))) {
    const chosen = programs.filter((program) => program.verdict === verdict);
    const run = chosen.filter((program) => program.device).length;
    const heading = [
      badge(toneOf(chosen[0]), number(chosen.length)),
      element("span", "grow", verdict),
      element("span", "quiet", `${number(run)} run, ${number(chosen.length - run)} not run`),
    ];
    const entry = disclosure(heading, () => {
      const body = element("div", "cause");
      appendPaged(body, chosen, programEntry, 10);
      return body;
    });
    entry.open = toneOf(chosen[0]) !== "automatic";
    fill("verification", entry);
  }
  fill("verification", element("p", "quiet", caveat));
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
    const draw = ({ file, line }) => placeLink(file, line, "path", `${file}:${line}`);
    appendPaged(body, cause.places, draw, 20);
    return body;
  });
}

showSummary(report.summary, report.verification);
showScope(report);
if (report.verification.programs.length) showVerification(report.verification);
if (report.libraries.length) showLibraries(report.libraries);
if (report.causes.length) {
  fill("causes");
  appendPaged(byId("causes"), report.causes, causeEntry, 25);
}
