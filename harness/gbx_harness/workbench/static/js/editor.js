// The task's text: a clear textarea over a coloured copy of itself.

import { $, make } from "./dom.js";
import { latest, offerButton, on, request } from "./link.js";

const TOKEN = /("(?:[^"\\]|\\.)*"|'[^']*')|((?:^|\s)#.*)|([\w.]+(?=:(?:\s|$)))|(\b(?:0x[\da-f]+|\d[\d.]*)(?![\w.]))/gi;
const TOKEN_KINDS = ["text", "comment", "key", "numeral"];
const PAUSE_BEFORE_CHECK = 350; // ms

const area = $("#text");
const author = crypto.randomUUID();
let timer;
let hasUnsent = false;

function coloured(line) {
  const parts = [];
  let done = 0;
  for (const match of line.matchAll(TOKEN)) {
    const kind = TOKEN_KINDS[match.slice(1).findIndex(Boolean)];
    parts.push(line.slice(done, match.index), make(`span.${kind}`, match[0]));
    done = match.index + match[0].length;
  }
  return make("div", parts, line.slice(done));
}

function draw() {
  const error = latest.draft?.mistake;
  const lines = area.value.split("\n").map(coloured);
  lines[error?.line - 1]?.classList.add("wrong");
  $("#coloured").replaceChildren(...lines);
  const verdict = error ? `Line ${error.line}: ${error.error}` : "The task holds, and is scoring your play.";
  $("#verdict").replaceChildren(make("span", verdict, offerButton(error?.offer)));
  $("#verdict").className = error ? "error" : "good";
  $("#task-alert").hidden = !error;
  $("#live").classList.toggle("stale", Boolean(error));
}

// Every keystroke goes to the workbench, so that closing the tab loses none.
async function submit() {
  hasUnsent = true;
  clearTimeout(timer);
  timer = setTimeout(() => request("check"), PAUSE_BEFORE_CHECK);
  const text = area.value;
  const { error } = await request("type", { text, author });
  if (!error && text === area.value) hasUnsent = false;
}

function showLine(line) {
  $("[data-view=task]").click();
  const offset = area.value.split("\n").slice(0, line).join("\n").length;
  area.setSelectionRange(offset, offset);
  area.focus({ preventScroll: true });
  $("#coloured").children[line - 1]?.scrollIntoView({ block: "center" });
}

$("#verdict").onclick = () => latest.draft.mistake && showLine(latest.draft.mistake.line);
on("mistake", showLine);
on("connected", (isConnected) => {
  area.readOnly = !isConnected;
  if (isConnected) hasUnsent ? submit() : request("check");
});
on("draft", (draft) => {
  if (draft.author !== author && !hasUnsent && area.value !== draft.text) area.value = draft.text;
  draw();
});

area.oninput = () => {
  draw();
  submit();
};
area.onkeydown = (event) => {
  const indent = area.value.slice(0, area.selectionStart).match(/^( *).*$(?![^])/m)?.[1] ?? "";
  const typed = { Tab: "  ", Enter: `\n${indent}` }[event.key];
  if (!typed || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  document.execCommand("insertText", false, typed); // the only way that Undo can take back
};
addEventListener("beforeunload", (event) => hasUnsent && event.preventDefault());
