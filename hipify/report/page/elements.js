// The data, and the small parts that every section is made of.
"use strict";

const report = JSON.parse(document.getElementById("data").textContent);
const filesByPath = new Map(report.files.map((file) => [file.path, file]));
const STATUSES = { automatic: "By itself", review: "To review", manual: "By hand" };
const PAGE_LENGTH = 100;
const byId = (id) => document.getElementById(id);
const number = (value) => value.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const total = (tally) => tally.automatic + tally.review + tally.manual;

// What the reader has opened and extended, by key. The page is drawn from this and the address.
let view = { open: new Map(), lengths: new Map(), pinned: null };

// Strings become text nodes, so nothing from a source file is ever parsed as markup.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const child of children.flat()) if (child) node.append(child);
  return node;
}

function prose(text) {
  return text.split("`").map((part, index) => (index % 2 ? element("code", "", part) : part));
}

const badge = (tone, text) => element("span", `badge ${tone}`, text);
const quiet = (...children) => element("span", "quiet", ...children);

// A section with nothing in it is hidden.
function fill(id, ...children) {
  const shown = children.flat().filter(Boolean);
  byId(id).lastElementChild.replaceChildren(...shown);
  byId(id).hidden = !shown.length;
}

function focusOn(node) {
  if (!node.matches("a, summary, button, input, select")) node.tabIndex = -1;
  node.focus({ preventScroll: true });
}

// Draws the first items now, and the rest on request.
function paged(key, items, draw, firstLength = PAGE_LENGTH, parent = element("div")) {
  let drawn = 0;
  const more = element("button", "more");
  const drawUpTo = (length) => {
    more.remove();
    for (; drawn < Math.min(length, items.length); drawn++)
      parent.append(draw(items[drawn], drawn));
    more.textContent = `Show more (${number(items.length - drawn)} left)`;
    if (drawn < items.length) parent.append(more);
  };
  more.onclick = () => {
    const firstNew = drawn;
    view.lengths.set(key, drawn + PAGE_LENGTH);
    drawUpTo(drawn + PAGE_LENGTH);
    const next = parent.children[firstNew];
    focusOn(next.matches("details") ? next.firstChild : next);
  };
  parent.replaceChildren();
  drawUpTo(view.lengths.get(key) ?? firstLength);
  return parent;
}

// Builds its contents when first opened, which keeps a page of thousands of files light.
function disclosure(key, heading, contents, startsOpen = false) {
  const node = element("details", "", element("summary", "", heading));
  node.setOpen = (isOpen) => {
    node.open = isOpen;
    if (isOpen === startsOpen) view.open.delete(key);
    else view.open.set(key, isOpen);
    if (isOpen && node.childElementCount === 1) node.append(contents());
  };
  node.ontoggle = () => node.isConnected && node.setOpen(node.open);
  node.setOpen(view.open.get(key) ?? startsOpen);
  return node;
}

// Line 0 stands for the whole file.
const placeAddress = (file, line) => `#${new URLSearchParams(line ? { file, line } : { file })}`;

function placeLink(file, line, text = line ? `${file}:${line}` : file) {
  if (!filesByPath.has(file)) return element("span", "path", text);
  const link = element("a", "path", text);
  link.href = placeAddress(file, line);
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openPlace(file, line);
  };
  return link;
}

// Linked text is a list of strings and of [text, file, line].
const isLink = Array.isArray;
const plain = (parts) => parts.map((part) => (isLink(part) ? part[0] : part)).join("");
const linked = (parts) =>
  parts.map((part) => (isLink(part) ? placeLink(part[1], part[2], part[0]) : part));

function linesOf(parts) {
  const lines = [[]];
  for (const part of parts) {
    const [first, ...others] = isLink(part) ? [part] : part.split("\n");
    lines.at(-1).push(first);
    for (const line of others) lines.push([line]);
  }
  return lines;
}
