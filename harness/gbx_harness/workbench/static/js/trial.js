// The task under random play.

import { histogram } from "./charts.js";
import { $, make, number, say, valueRows } from "./dom.js";
import { describeRun, showGrid } from "./grid.js";
import { latest, on, send } from "./link.js";

function showSpread(id, name, values) {
  const mean = values.reduce((sum, each) => sum + each) / values.length;
  const deviation = Math.sqrt(values.reduce((sum, each) => sum + (each - mean) ** 2, 0) / values.length);
  $(`#${id}-caption`).replaceChildren(name, make("b", number(mean, 1)), `± ${number(deviation, 1)}`);
  $(`#${id}`).replaceChildren(histogram(values));
}

function showAbout() {
  const { running, error, seed, returns, warnings } = latest.trial;
  const cut = running || warnings || error ? "" : " It was stopped before its end.";
  describeRun("trial", returns ? `${returns.length} episodes with seed ${seed}.${cut}` : "", latest.trial);
}

on("draft", showAbout);
on("trial", ({ running, error, picture, returns, lengths, endings, terms, scores, warnings = [] }) => {
  $("#run-trial").textContent = running ? "Stop" : "Try it";
  say($("#trial-error"), error);
  showAbout();
  $("#spread").hidden = !returns;
  $("#trial-warnings").replaceChildren(...warnings.map((each) => make("li", each)));
  const courses = (i) => scores.map(([name, first, last]) => `${name} ${number(first[i])} → ${number(last[i])}`);
  showGrid($("#trial-grid"), "trial", picture, (i) => [`return ${number(returns[i])}`, endings[i], courses(i)]);
  if (!returns) return;
  showSpread("returns", "Return", returns);
  showSpread("lengths", "Steps", lengths);
  const count = (ending) => endings.filter((each) => each === ending).length;
  const counts = ["terminated", "truncated", "crashed", ""].filter(count).map((x) => [x || "going on", count(x)]);
  valueRows($("#trial-summary"), [...counts, ...terms.map(([name, mean]) => [`mean ${name}`, number(mean)])]);
});

$("#run-trial").onclick = () => {
  if (latest.trial.running) return send("stop", { what: "trial" });
  const seed = Number($("#trial-seed").value || (latest.trial.seed ?? -1) + 1);
  send("try_task", { machines: +$("#trial-machines").value, seed });
};
