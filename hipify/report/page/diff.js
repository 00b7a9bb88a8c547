// One file before and after, with each finding and each failure under its line.

// A longer diff is drawn a part at a time.
const PART_ROWS = 500;
const MOST_PROGRAMS_NAMED = 3;

// Marks the words of a line that the other side lacks.
function marked(text, other) {
  const kept = new Set(other.split(/(\w+)/));
  return text
    .split(/(\w+)/)
    .map((word, index) => (index % 2 && !kept.has(word) ? element("mark", "", word) : word));
}

// The arrow keys reach each line, so its number is no stop for Tab.
function lineNumber(path, line) {
  const link = placeLink(path, line, String(line));
  link.tabIndex = -1;
  return link;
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
    side("old", oldNumber && lineNumber(path, oldNumber), oldText, newText),
    side("new", newNumber && String(newNumber), newText, oldText),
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
  const label = badge("", `${isSilenced ? "ignored " : ""}${severity} ${code}`);
  const tone = isSilenced ? "review" : severity;
  return wideRow(`finding ${tone}`, label, " ", prose(text.filter(Boolean).join(". ")));
}

// A fault in shared code takes one row, however many programs meet it.
function noteRow(path, notes) {
  const [{ line, result, printed }] = notes;
  const names = [...new Set(notes.map(({ name }) => name))];
  const unnamed = names.length - MOST_PROGRAMS_NAMED;
  const title = element(
    "p",
    "title",
    badge("", result.verdict),
    element("strong", "", names.slice(0, MOST_PROGRAMS_NAMED).join(", ")),
    unnamed > 0 && `and ${number(unnamed)} more`,
    quiet(circumstances(result)),
  );
  const text = printed
    ? element("p", "detail", quiet("Printed: "), linked(printed))
    : explanation(result);
  const row = wideRow(`finding failure ${TONES[result.standing]}`, title, text);
  // Of the lines that a failure names, this shows which one the reader is at.
  for (const link of row.querySelectorAll("a")) {
    if (link.hash === placeAddress(path, line))
      link.replaceWith(element("strong", "path", link.text));
  }
  return row;
}

// The rows that go under each line. Those of line 0 concern the whole file.
function remarksByLine(file) {
  const remarks = [];
  const add = (items, keyOf, draw) => {
    for (const group of Map.groupBy(items, (item) => `${item.line} ${keyOf(item)}`).values()) {
      remarks.push({ line: group[0].line, draw: () => draw(group) });
    }
  };
  const faultOf = ({ result, printed }) =>
    [
      result.verdict,
      circumstances(result),
      result.comparison,
      plain(printed ?? result.detail),
    ].join();
  add(notesOf(file), faultOf, (notes) => noteRow(file.path, notes));
  const silenced = file.silenced.map((found) => ({ ...found, isSilenced: true }));
  const causeOf = ({ code, message }) => code + message.replaceAll(/`[^`]+`/g, "");
  add([...verifiedIn(file), ...file.diagnostics, ...silenced], causeOf, findingRow);
  const skipped = `Left as CUDA, since the conversion skips ${report.skipped.join(", ")}`;
  for (const line of file.skipped_lines) {
    remarks.push({
      line,
      draw: () => wideRow("finding review", badge("", "skipped"), " ", skipped),
    });
  }
  return Map.groupBy(remarks, ({ line }) => line);
}

function diffTable(file, rows, remarks) {
  const heads = ["", "CUDA", "", "HIP"].map((text) => element("th", "", text));
  const table = element("table", "diff", element("tr", "heads", heads));
  const matching = matchingLines(file);
  let previous = 0;
  for (const row of rows) {
    const [line] = row;
    if (previous && line > previous + 1) {
      table.append(wideRow("gap", `\u22ef ${counted(line - previous - 1, "unchanged line")}`));
    }
    previous = line || previous;
    const node = diffRow(file.path, row);
    const below = (line && remarks.get(line)) || [];
    node.classList.toggle("flagged", below.length > 0);
    node.classList.toggle("match", matching.has(line));
    table.append(node, ...below.map(({ draw }) => draw()));
  }
  return table;
}

function diffPart(file, rows, remarks, index) {
  const lines = rows.map(([line]) => line).filter(Boolean);
  const flagged = lines.filter((line) => remarks.has(line)).length;
  const title = lines.length
    ? `Lines ${number(lines[0])} to ${number(lines.at(-1))}`
    : "Added lines";
  const heading = [title, flagged > 0 && quiet(`${number(flagged)} with a finding`)];
  const contents = () => diffTable(file, rows, remarks);
  const part = disclosure(`part ${index} ${file.path}`, heading, contents, index === 0);
  part.lines = lines;
  return part;
}

function diff(file) {
  const [rows, remarks] = [file.hunks.flat(), remarksByLine(file)];
  const node = element("div", "changes");
  // These concern the whole file, or a line that it does not have, as when it cannot be read.
  const held = new Set(rows.map(([line]) => line).filter(Boolean));
  const loose = [...remarks].filter(([line]) => !held.has(line)).flatMap(([, group]) => group);
  if (loose.length)
    node.append(
      element(
        "table",
        "diff",
        loose.map(({ draw }) => draw()),
      ),
    );
  if (rows.length > PART_ROWS) {
    for (let start = 0; start < rows.length; start += PART_ROWS) {
      node.append(diffPart(file, rows.slice(start, start + PART_ROWS), remarks, start / PART_ROWS));
    }
  } else if (rows.length) {
    node.append(diffTable(file, rows, remarks));
  } else if (!loose.length) {
    node.append(element("p", "body", "HIP takes this text as it is."));
  }
  return node;
}
