// What the filter finds for a text that was typed, or pasted from a terminal or an editor.

// `a.cu:12`, `a.cu:12:3: error: ...` and `a.cu(12)`, anywhere in a line.
const PLACE = /^(.*?\S)(?::(\d+)\b|\((\d+)(?:,\d+)?\)(?=$|[\s:]))/;
// A word that asks for a kind of finding, though it may stand in any source too.
const KIND = /^(error|warning|note|hip\d+|\d{3})$/;
const fold = (text) => text.normalize().toLowerCase();
const rootFolders = fold(report.root).split("/").filter(Boolean);

function memoized(compute) {
  const known = new Map();
  return (file) => {
    if (!known.has(file)) known.set(file, compute(file));
    return known.get(file);
  };
}

const pathsOf = memoized((file) => [fold(file.path), fold(file.output)]);
const textOfRow = ([, oldText, , newText = ""]) => fold(`${oldText} ${newText}`);
const sourceOf = memoized((file) => file.hunks.flat().map(textOfRow).join("\n"));

// Its CUDA names, and the names that the conversion brings in.
const namesOf = memoized((file) => {
  const brought = new Set();
  for (const [, oldText, , newText = ""] of file.hunks.flat()) {
    for (const word of newText.match(/\w+/g) ?? []) if (!oldText.includes(word)) brought.add(word);
  }
  return fold([file.names, ...brought].join(" "));
});

const findingsOf = memoized((file) => [
  ...[...file.diagnostics, ...file.silenced, ...verifiedIn(file)].map((found) => ({
    line: found.line,
    kind: fold(`${found.severity} ${found.code}`),
    text: fold(found.message),
  })),
  ...notesOf(file).map(({ line, result, printed }) => ({
    line,
    kind: "",
    text: fold(`${result.verdict} ${plain(printed ?? result.detail)}`),
  })),
]);

const filesWithPath = (test) => report.files.filter((file) => pathsOf(file).some(test));
const firstFound = (attempts, search) => {
  for (const attempt of attempts) {
    const files = search(attempt);
    if (files.length) return files;
  }
  return [];
};

// As typed comes first, since quotes, brackets and backslashes may be part of a name.
function spellings(text) {
  const unquoted = text.replace(/^["'`[(<]+|["'`\])>:,]+$/g, "");
  const unescaped = unquoted.replaceAll(/\\(\W)/g, "$1");
  const all = [text, unquoted, unescaped, unquoted.replaceAll("\\", "/")];
  return [...new Set(all.map((path) => path.replace(/^(\.+\/)+/, "")))].filter(Boolean);
}

// Other commands print paths from a folder above the root. These are what remains of such a path.
function belowRoot(path) {
  const prefixes = rootFolders.map((_, start) => `/${rootFolders.slice(start).join("/")}/`);
  const slashed = path.startsWith("/") ? path : `/${path}`;
  return prefixes
    .filter((prefix) => slashed.startsWith(prefix))
    .map(({ length }) => slashed.slice(length));
}

// Those whose path holds `path` as whole names: a folder, or a file.
function filesAt(path) {
  const closed = (text) => (text === "" || text.endsWith("/") ? text : `${text}/`);
  const [inner, starts] = [`/${closed(path)}`, belowRoot(path).map(closed)];
  return filesWithPath(
    (own) => `/${own}/`.includes(inner) || starts.some((start) => `${own}/`.startsWith(start)),
  );
}

function pathHolds(path) {
  const starts = belowRoot(path);
  return (own) => own.includes(path) || starts.some((start) => own.startsWith(start));
}

// A path from another machine, or one inside a sentence, is known by its longest end that fits.
function filesAtEnd(path) {
  if (belowRoot(`${path.replace(/\/$/, "")}/`).includes("")) return report.files;
  const ends = [...path.matchAll(/[/\s"'`([]/g)].map(({ index }) => path.slice(index + 1));
  const folders = ends.filter(Boolean).map((end) => end.replace(/\/?$/, "/"));
  return firstFound(folders, (folder) => filesWithPath((own) => `${own}/`.startsWith(folder)));
}

const wordsOf = (text) => text.split(/\s+/).flatMap((word) => spellings(word).slice(-1));

// The findings that hold all of `words`.
function findingsWith(file, words) {
  const holds = ({ kind, text }, word) => (KIND.test(word) ? kind : text).includes(word);
  return findingsOf(file).filter((finding) => words.every((word) => holds(finding, word)));
}

// Each word must be in the file's path or in `textOf` it, or else all of the rest in one finding.
function filesWithWords(words, textOf) {
  const tests = words.map((word) => {
    const inPath = pathHolds(word);
    const holds = (file) => pathsOf(file).some(inPath) || textOf(file).includes(word);
    return { word, holds: KIND.test(word) ? () => false : holds };
  });
  return report.files.filter((file) => {
    const rest = tests.filter(({ holds }) => !holds(file)).map(({ word }) => word);
    return !rest.length || findingsWith(file, rest).length > 0;
  });
}

// Gives the files, and the line that was named or else the words to look for in them.
function search(typed) {
  const text = fold(typed.trim());
  if (!text) return { files: report.files, words: [] };
  const paths = spellings(text);
  const named = firstFound(paths, filesAt);
  if (named.length) return { files: named, words: [] };
  const [, path, ...numbers] = PLACE.exec(text) ?? [];
  if (path) {
    const lookups = [filesAt, filesAtEnd, (part) => filesWithPath(pathHolds(part))];
    const files = firstFound(lookups, (lookup) => firstFound(spellings(path), lookup));
    if (files.length) return { files, words: [], path, line: Number(numbers.find(Boolean)) };
  }
  const words = wordsOf(text);
  const inPaths = firstFound(paths, (part) => filesWithPath(pathHolds(part)));
  const lookups = [
    () => [...new Set([...inPaths, ...(words.length ? filesWithWords(words, namesOf) : [])])],
    () => (words.length ? filesWithWords(words, sourceOf) : []),
    () => (words.some((word) => KIND.test(word)) ? [] : firstFound(paths, filesAtEnd)),
  ];
  return { files: firstFound(lookups, (lookup) => lookup()), words };
}

// The lines of a file that the filter's words point to.
function linesWith(file, words) {
  const sought = words.filter((word) => KIND.test(word) || !pathsOf(file).some(pathHolds(word)));
  if (!sought.length) return [];
  const lines = findingsWith(file, sought).map(({ line }) => line);
  if (!sought.some((word) => KIND.test(word))) {
    const rows = file.hunks
      .flat()
      .filter((row) => sought.every((word) => textOfRow(row).includes(word)));
    for (const [line] of rows) lines.push(line);
  }
  return lines.filter(Boolean).sort((a, b) => a - b);
}

// The line of the original that a search names. One in `a.hip` counts in the converted text.
function lineNamed(file, { path, line }) {
  const [ownName, outputName] = pathsOf(file).map((own) => own.split("/").pop());
  if (ownName === outputName || !path.endsWith(outputName)) return line;
  const rows = file.hunks.flat().filter(([oldNumber]) => oldNumber);
  const [oldNumber, , newNumber] = rows.findLast((row) => row[2] && row[2] <= line) ?? [
    line,
    "",
    line,
  ];
  const next = rows.find((row) => row[0] > oldNumber)?.[0] ?? Infinity;
  return Math.min(oldNumber + line - newNumber, next);
}
