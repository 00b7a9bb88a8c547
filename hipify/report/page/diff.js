// One file before and after, with each finding under its line.

// Marks the words of a line that the other side lacks.
function marked(text, other) {
  const kept = new Set(other.split(/(\w+)/));
  return text
    .split(/(\w+)/)
    .map((word, index) => (index % 2 && !kept.has(word) ? element("mark", "", word) : word));
}

function diffRow(path, [oldNumber, oldText, newNumber, newText = oldText]) {
  const changed = oldText !== newText || !oldNumber || !newNumber;
  const side = (name, label, text, other) => [
    element("td", `number ${name}`, label),
    element("td", `text ${name}`, changed && other ? marked(text, other) : text),
  ];
  const row = element(
    "tr",
    "",
    side("old", oldNumber ? placeLink(path, oldNumber, "", String(oldNumber)) : "", oldText, newText),
    side("new", newNumber ? String(newNumber) : "", newText, oldText),
  );
  row.classList.toggle("removes", changed && oldNumber > 0);
  row.classList.toggle("adds", changed && newNumber > 0);
  row.dataset.line = oldNumber;
  return row;
}

function wideRow(className, ...children) {
  const cell = element("td", "", ...children);
  cell.colSpan = 4;
  return element("tr", className, cell);
}

// Findings on one line that differ only in the name that they quote take one row.
function findingRow([{ severity, code, message, way_out, isSilenced }, ...others]) {
  const subject = (text) => /`[^`]+`/.exec(text)?.[0];
  const names = new Set(others.map((other) => subject(other.message)));
  names.delete(subject(message));
  const text = [message, way_out, names.size && `Also ${[...names].join(", ")}`];
  const label = badge("", `${isSilenced ? "ignored " : ""}${severity} ${code} `);
  const tone = isSilenced ? "review" : severity;
  return wideRow(`finding ${tone}`, label, prose(text.filter(Boolean).join(". ")));
}

function diff(file) {
  const silenced = file.silenced.map((found) => ({ ...found, isSilenced: true }));
  const pending = Map.groupBy([...file.diagnostics, ...silenced], ({ line }) => line);
  const causeOf = ({ code, message }) => code + message.replaceAll(/`[^`]+`/g, "");
  const rowsFor = (findings) => [...Map.groupBy(findings, causeOf).values()].map(findingRow);
  const heads = ["", "CUDA", "", "HIP"].map((text) => element("th", "", text));
  const node = element("table", "diff", element("tr", "heads", heads));
  file.hunks.forEach((hunk, index) => {
    if (index) node.append(wideRow("gap", "\u22ef"));
    for (const row of hunk) {
      node.append(diffRow(file.path, row), ...rowsFor(pending.get(row[0]) ?? []));
      pending.delete(row[0]);
    }
  });
  // A file that could not be read has findings and no lines.
  for (const findings of pending.values()) node.append(...rowsFor(findings));
  return node.childElementCount > 1 ? node : element("p", "cause", "HIP takes this text as it is.");
}
