import { $, all, say } from "./dom.js";
import { connect, on, send, tell } from "./link.js";
import "./views.js";
import "./player.js";
import "./keys.js";
import "./shelf.js";
import "./suggestions.js";
import "./narrowing.js";
import "./editor.js";
import "./saving.js";
import "./live.js";
import "./trial.js";
import "./watch.js";
import "./replay.js";

for (const button of all("[data-close]")) button.onclick = () => button.closest("dialog").close();
on("notice", tell);
on("trouble", (text) => say($("#trouble"), text));
["undo", "redo"].forEach((name, index) => {
  const button = $(`#${name}`);
  button.onclick = () => send(name);
  on("history", (labels) => Object.assign(button, { disabled: !labels[index], title: `${button.textContent} ${labels[index] ?? ""}` }));
});

// The second click of a double click would act again, and perhaps on what has moved under it.
addEventListener("click", (event) => {
  if (event.detail < 2 || !event.target.closest("button:not([data-repeats])")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);
connect();
