// The data, and the small parts that every section is made of.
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
    const last = more.previousElementSibling;
    more.remove();
    appendPaged(parent, rest, draw);
    const next = last.nextElementSibling;
    (next.querySelector("summary") ?? next).focus();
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

// The page's state is its address: the filters, and the file and line that are open.
const address = () => new URLSearchParams(location.hash.slice(1));

function addressWith(changes) {
  const state = address();
  for (const [key, value] of Object.entries(changes)) {
    if (value) state.set(key, value);
    else state.delete(key);
  }
  return `#${state}`;
}

function placeLink(file, line, className, text) {
  const link = element("a", className, text);
  link.href = `#${new URLSearchParams({ file, line })}`;
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const next = addressWith({ file, line });
    if (next !== location.hash) history.pushState(null, "", next);
    followAddress();
  };
  return link;
}
