// An action log, played again.

import { $, all, number, say } from "./dom.js";
import { chooseFile } from "./files.js";
import { showGrid } from "./grid.js";
import { on, send } from "./link.js";

let log;

const play = () =>
  send("replay_log", { ...log, origin: $("#origin").value, seed: $("#replay-seed").valueAsNumber || 0 });

on("replay", ({ running, error, name, step, steps, speed, picture, returns, is_scored }) => {
  say($("#replay-error"), error);
  $("#replaying").hidden = !name;
  showGrid($("#replay-grid"), "replay", picture, (i) => [is_scored ? `return ${number(returns[i])}` : ""]);
  if (!name) return;
  $("#replay-place").textContent = `${name} · step ${number(step)} of ${number(steps)}`;
  $("#replay-progress").value = step / steps;
  $("#replay-again").hidden = !log;
  for (const button of all("[data-speed]")) {
    button.disabled = !running;
    button.ariaPressed = running && +button.dataset.speed === speed;
  }
});

$("#choose-log").onclick = async () => {
  const file = await chooseFile("log", "Choose an action log");
  if (!file) return;
  log = file;
  play();
};
$("#replay-again").onclick = play;
for (const button of all("[data-speed]")) {
  button.onclick = () => send("replay_speed", { speed: +button.dataset.speed });
}
