// The keyboard plays the game, unless it is typing into something.

import { $, all } from "./dom.js";
import { send } from "./link.js";

const MASKS = { right: 1, left: 2, up: 4, down: 8, a: 16, b: 32, select: 64, start: 128 };
const HELD = {
  arrowright: "right", arrowleft: "left", arrowup: "up", arrowdown: "down",
  x: "a", z: "b", c: "select", enter: "start", r: "back", f: "forward",
};
const CLICKED = { " ": "#pause", n: "#step", s: "#keep" };

const controls = all("[data-button], [data-winding]");
const nameOf = (control) => control.dataset.button ?? control.dataset.winding;
const held = new Set();

function hold(name, isDown) {
  if (held.has(name) === isDown) return;
  held[isDown ? "add" : "delete"](name);
  for (const control of controls) control.classList.toggle("down", held.has(nameOf(control)));
  const buttons = [...held].reduce((mask, each) => mask | (MASKS[each] ?? 0), 0);
  send("keys", { buttons, winding: ["back", "forward"].find((each) => held.has(each)) ?? null });
}

function isForTheGame({ target, key, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey || $("dialog[open]")) return false;
  if (target.matches("input, textarea, select")) return false;
  return !(target.matches("button") && (key === " " || key === "Enter"));
}

function shortcut(event, key) {
  if (key !== "s" && event.target.matches("input, textarea")) return; // which have their own Undo
  event.preventDefault();
  const button = key === "s" ? "#saving button" : key === "y" || event.shiftKey ? "#redo" : "#undo";
  if (!$("dialog[open]")) $(button).click();
}

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (key === "escape" && !$("dialog[open]")) $("#screen").focus();
  if ((event.ctrlKey || event.metaKey) && ["s", "z", "y"].includes(key)) return shortcut(event, key);
  if (!isForTheGame(event) || !(key in HELD || key in CLICKED)) return;
  event.preventDefault();
  if (key in HELD) hold(HELD[key], true);
  else if (!event.repeat || key === "n") $(CLICKED[key]).click();
});
addEventListener("keyup", ({ key }) => key.toLowerCase() in HELD && hold(HELD[key.toLowerCase()], false));
addEventListener("blur", () => held.forEach((name) => hold(name, false)));

// After the mouse has used a control, the keys go back to the game.
const backToGame = () => $("dialog[open]") ?? $("#screen").focus({ preventScroll: true });
addEventListener("click", ({ detail, target }) => detail && target.closest("button") && backToGame());
addEventListener("change", ({ target }) => target.matches("select:hover") && backToGame());
addEventListener("close", backToGame, true);

for (const control of controls) {
  control.onpointerdown = ({ pointerId }) => {
    control.setPointerCapture(pointerId);
    hold(nameOf(control), true);
  };
  control.onlostpointercapture = () => hold(nameOf(control), false);
  control.tabIndex = -1;
}
