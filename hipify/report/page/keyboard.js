// Moving through the files and their lines without a mouse.

const STOPS = "summary, tr[data-line], .more";
const FINDINGS = "tr.flagged, tr.match";

function moveTo(node) {
  focusOn(node);
  if (node.matches("tr")) scrollToRow(node);
  else node.scrollIntoView({ block: "nearest" });
}

// The next in the list of files that `selector` matches; `step` is 1 or -1.
function neighbour(selector, step) {
  const current = document.activeElement;
  const side = step > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const isBeyond = (node) => current.compareDocumentPosition(node) & side && node.checkVisibility();
  const nodes = [...byId("file-list").querySelectorAll(selector)];
  return step > 0 ? nodes.find(isBeyond) : nodes.findLast(isBeyond);
}

function moveToFirstFile() {
  const first = byId("file-list").querySelector("summary");
  if (first) moveTo(first);
}

// Each of these gives false for a key that it leaves to the browser.
function pressInFilter(key) {
  if (key === "ArrowDown") moveToFirstFile();
  else if (key === "Enter" && filtered.files.length) openPlace(...bestMatch());
  else return false;
  return true;
}

function pressInPage(key, target) {
  const entry = target.closest("#file-list > details");
  let next;
  if (key === "/") {
    byId("search").focus({ preventScroll: true });
    byId("search").select();
  } else if (key === "Enter" && target.matches("tr") && Number(target.dataset.line)) {
    openPlace(entry.dataset.path, target.dataset.line);
  } else if (key === "Escape" && entry) {
    entry.setOpen(false);
    next = entry.firstChild;
  } else if (key === "n" || key === "p") {
    next = neighbour(FINDINGS, key === "n" ? 1 : -1);
  } else if ((key === "ArrowDown" || key === "ArrowUp") && target.closest("#file-list")) {
    next = neighbour(STOPS, key === "ArrowDown" ? 1 : -1);
    if (!next && key === "ArrowUp") focusOn(byId("search"));
  } else {
    return false;
  }
  if (next) moveTo(next);
  return true;
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (target === byId("status")) return;
  const isTaken = target === byId("search") ? pressInFilter(key) : pressInPage(key, target);
  if (isTaken) event.preventDefault();
});
byId("skip").onclick = moveToFirstFile;
