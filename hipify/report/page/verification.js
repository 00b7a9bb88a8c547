// What `hipify verify` found: as a section, and as notes on the lines that it names.

const EXCERPT_LINES = 10;
const TONES = {
  failed: "manual",
  expected_failure: "review",
  undecided: "review",
  passed: "automatic",
  built: "neutral",
  skipped: "neutral",
};
const isProblem = ({ standing }) => ["manual", "review"].includes(TONES[standing]);
const programsByStanding = Map.groupBy(report.verification.programs, ({ standing }) => standing);

// What the verified builds and conversions reported. Their options may differ from the report's.
const verifiedDiagnostics = Map.groupBy(
  report.verification.programs.flatMap(({ results }) =>
    results.flatMap((result) => [...result.build_errors, ...result.diagnostics]),
  ),
  ({ file }) => file,
);

// For each file, its notes. One with `printed` is a line of output that names the place.
const notesByPath = new Map();
for (const { name, results } of report.verification.programs) {
  for (const result of results.filter(isProblem)) {
    // A build's error has a row of its own.
    const seen = new Set(result.build_errors.map(({ file, line }) => `${file}:${line}`));
    const note = (path, line, printed) => {
      if (seen.has(`${path}:${line}`)) return;
      seen.add(`${path}:${line}`);
      if (!notesByPath.has(path)) notesByPath.set(path, []);
      notesByPath.get(path).push({ line, name, result, printed });
    };
    for (const [path, line] of result.places) note(path, line);
    for (const printed of result.outputs.flatMap(([, text]) => linesOf(text))) {
      for (const [, path, line] of printed.filter(isLink)) note(path, line, printed);
    }
  }
}
const verifiedIn = (file) => verifiedDiagnostics.get(file.path) ?? [];
const notesOf = (file) => notesByPath.get(file.path) ?? [];
const failsToBuild = new Set(
  report.verification.programs
    .flatMap(({ results }) => results.filter(({ standing }) => standing === "failed"))
    .flatMap(({ build_errors }) => build_errors.map(({ file }) => file)),
);
const fails = (file) =>
  failsToBuild.has(file.path) ||
  notesOf(file).some(({ result, printed }) => result.standing === "failed" && !printed);

function circumstances({ architectures, stage, device, standing }) {
  if (standing === "skipped") return architectures.join(", ");
  const where = stage === "run" ? device : `${stage} stage, not run`;
  return [architectures.join(", "), where].filter(Boolean).join(" \u00b7 ");
}

function explanation({ expected_failure, detail, comparison }) {
  return [
    expected_failure && element("p", "", `Expected to fail: ${expected_failure}`),
    detail.length > 0 && element("p", "detail", linked(detail)),
    comparison && element("p", "", comparison),
  ];
}

// A program ends with its complaint, and a compiler starts with it.
function excerpt(key, lines, fromStart) {
  const node = element("div", "output");
  const draw = () => {
    const count = view.lengths.get(key) ?? EXCERPT_LINES;
    const shown = fromStart ? lines.slice(0, count) : lines.slice(-count);
    const text = element(
      "pre",
      "",
      shown.flatMap((line) => [...linked(line), "\n"]),
    );
    node.replaceChildren(text);
    if (shown.length === lines.length) return;
    const rest = counted(lines.length - shown.length, fromStart ? "later line" : "earlier line");
    const more = element("button", "", `\u22ef Show ${rest}`);
    more.onclick = () => {
      view.lengths.set(key, lines.length);
      draw();
      focusOn(node);
    };
    node[fromStart ? "append" : "prepend"](more);
  };
  draw();
  return node;
}

// Where the failure names no line, what was printed is the only clue, and so starts open.
function outputEntries(key, { outputs, detail, stage, build_errors }) {
  const namesLine = build_errors.length > 0 || detail.some(isLink);
  const streams = outputs.map(([title]) => title.split(" on ")[0]);
  return outputs.map(([title, text], index) => {
    const lines = linesOf(text);
    const heading = [title, quiet(counted(lines.length, "line"))];
    const contents = () => excerpt(`${key} ${index}`, lines, stage !== "run");
    const isFirst = streams.indexOf(streams[index]) === index;
    return disclosure(`${key} ${index}`, heading, contents, isFirst && !namesLine);
  });
}

function diagnosticsEntry(key, reporter, diagnostics) {
  if (diagnostics.length === 0) return false;
  const draw = ({ file, line, severity, code, message, way_out }) =>
    element(
      "p",
      "",
      [badge(severity, code), " ", placeLink(file, line), " ", ...prose(message)],
      way_out && [". ", ...prose(way_out)],
    );
  const counts = [...Map.groupBy(diagnostics, ({ severity }) => severity)].map(
    ([severity, group]) => counted(group.length, severity),
  );
  const heading = `The ${reporter} reported ${counts.join(" and ")}`;
  return disclosure(key, heading, () => paged(key, diagnostics, draw, 3), true);
}

function resultEntry(key, name, result) {
  const title = element(
    "p",
    "title",
    badge(TONES[result.standing], result.standing === "built" ? "built" : result.verdict),
    element("strong", "", name),
    quiet(circumstances(result)),
  );
  const named = new Set(result.detail.filter(isLink).map(([, file, line]) => `${file}:${line}`));
  for (const { file, line } of result.build_errors) named.add(`${file}:${line}`);
  const others = result.places.filter(([file, line]) => !named.has(`${file}:${line}`));
  return element(
    "div",
    `result ${TONES[result.standing]}`,
    title,
    explanation(result),
    others.length > 0 &&
      element(
        "p",
        "places",
        others.map((place) => placeLink(...place)),
      ),
    diagnosticsEntry(`${key} build`, "build", result.build_errors),
    outputEntries(`${key} output`, result),
    diagnosticsEntry(`${key} diagnostics`, "conversion", result.diagnostics),
  );
}

function programList(key, programs, firstLength) {
  const draw = ({ name, results }, index) => {
    const entries = results.map((result, part) =>
      resultEntry(`${key} ${index} ${part}`, name, result),
    );
    return element("div", "program", entries);
  };
  return paged(key, programs, draw, firstLength);
}

function showVerification({ programs, labels, caveat }) {
  const problems = programs.filter(isProblem);
  const groups = [...programsByStanding].filter(([standing]) => !isProblem({ standing }));
  const entries = groups.map(([standing, group]) => {
    const heading = badge(
      TONES[standing],
      `${counted(group.length, "program")} ${labels[standing]}`,
    );
    return disclosure(standing, heading, () => programList(standing, group, 20));
  });
  fill(
    "verification",
    problems.length > 0 && programList("problems", problems, 8),
    entries,
    caveat && element("p", "quiet caveat", caveat),
  );
}
