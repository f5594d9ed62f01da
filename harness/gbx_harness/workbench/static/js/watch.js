// A training job's machines. The job is asked for them only while this view is open.

import { curve } from "./charts.js";
import { $, figures, number, say } from "./dom.js";
import { showGrid } from "./grid.js";
import { latest, on, request, send } from "./link.js";
import { isOpen } from "./views.js";

function showChoice(jobs, chosen) {
  const choice = $("#jobs");
  choice.hidden = !jobs.length;
  if (choice.dataset.jobs === JSON.stringify([jobs, chosen])) return;
  choice.dataset.jobs = JSON.stringify([jobs, chosen]);
  choice.replaceChildren(...jobs.map(([key, name]) => new Option(name, key, false, key === chosen)));
}

on("watch", ({ jobs = [], chosen, ended, error, machines, device, steps, rate, curve: points, picture, returns }) => {
  say($("#watch-error"), error);
  $("#no-job").hidden = Boolean(points) && !ended;
  $("#job").hidden = !points;
  showGrid($("#watch-grid"), "watch", picture, (i) => [`return ${number(returns[i])}`]);
  if (!points) return;
  showChoice(jobs, chosen);
  Object.assign($("#job-state"), { textContent: ended ? "ended" : "running", className: `badge ${ended ? "" : "going"}` });
  figures($("#job-figures"), [
    ["Mean return", points.length ? number(points.at(-1)[1]) : "–"],
    ["Steps", number(steps)],
    ["Steps a second", ended ? "–" : number(rate, 0)],
    [`Machines on ${device}`, number(machines)],
  ]);
  $("#learning").replaceChildren(points.length > 1 ? curve(points) : "");
});

function attend() {
  if (isOpen("watch")) request("watch_job");
  else if (latest.watch?.running) request("stop", { what: "watch" });
}

on("connected", attend);
addEventListener("viewchange", attend);
$("#jobs").onchange = () => send("watch_job", { job: $("#jobs").value });
