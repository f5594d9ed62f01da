// The screen, and the buttons under it.

import { $, all, number, paint } from "./dom.js";
import { on, send } from "./link.js";

on("screen", ({ picture, frame }) => {
  paint($("#screen"), picture);
  $("#frame").textContent = `frame ${number(frame)}`;
});

on("game", ({ title, model, has_both_models, paused }) => {
  $("#title").textContent = title;
  document.title = `${title} · GBxCuLE`;
  $("#models").hidden = !has_both_models;
  for (const button of all("[data-model]")) button.ariaPressed = button.dataset.model === model;
  $("#paused").hidden = !paused;
  $("#pause").ariaLabel = paused ? "Play" : "Pause";
  $("#pause use").setAttribute("href", paused ? "#i-play" : "#i-pause");
});

$("#pause").onclick = () => send("pause");
$("#step").onclick = () => send("step");
$("#start-here").onclick = () => send("start_here");
for (const button of all("[data-restart]")) {
  button.onclick = () => send("restart", { at: button.dataset.restart });
}
for (const button of all("[data-model]")) {
  button.onclick = () => send("set_model", { model: button.dataset.model });
}
