// A training job's machines. The job is asked for them only while this view is open.

import { curve } from "./charts.js";
import { $, figures, number, say } from "./dom.js";
import { showGrid } from "./grid.js";
import { on, send, signal } from "./link.js";
import { isOpen } from "./views.js";

const NOTES = {
  paused: "The job is taking no steps.",
  ended: "These are its last figures.",
  lost: "It left no last figures, so these are from when it was last seen.",
};

function showChoice(jobs, chosen) {
  const choice = $("#jobs");
  if (choice.dataset.jobs === JSON.stringify([jobs, chosen])) return;
  choice.dataset.jobs = JSON.stringify([jobs, chosen]);
  const twin = (index) => jobs.slice(0, index).filter(([, name]) => name === jobs[index][1]).length;
  const option = ([key, name], i) => new Option(twin(i) ? `${name} · ${twin(i) + 1}` : name, key, false, key === chosen);
  choice.replaceChildren(...jobs.map(option));
}

on("watch", (view) => {
  const { jobs = [], chosen, name, state, error, machines, device, steps, rate, episodes, picture, returns } = view;
  const [points, isOver] = [view.curve, state === "ended" || state === "lost"];
  say($("#watch-error"), error);
  $("#no-job").hidden = Boolean(state) && !isOver;
  $("#job").hidden = !state;
  showGrid($("#watch-grid"), "watch", picture, (i) => [`return ${number(returns[i])}`]);
  if (!state) return;
  showChoice(isOver ? [[chosen, name]] : jobs, chosen);
  Object.assign($("#job-state"), { textContent: isOver ? "ended" : state, className: `badge ${state}` });
  const screens = state !== "running" && picture && `The screens are from step ${number(view.seen_at)}.`;
  const sampled = device !== "cpu" && "On a GPU, only episodes that end in a step that is shown are counted.";
  $("#job-note").textContent = [NOTES[state], screens, sampled].filter(Boolean).join(" ");
  figures($("#job-figures"), [
    [`Mean of ${number(episodes ?? 0)} returns`, points.length ? number(points.at(-1)[1]) : "–"],
    ["Steps", number(steps)],
    ["Steps a second", state === "running" ? number(rate, 0) : "–"],
    [`Machines on ${device}`, number(machines)],
  ]);
  $("#learning").replaceChildren(points.length > 1 ? curve(points) : "");
});

const attend = () => signal(isOpen("watch") ? "watching" : "elsewhere");
on("connected", attend);
addEventListener("viewchange", attend);
$("#jobs").onchange = () => send("watch_job", { job: $("#jobs").value });
