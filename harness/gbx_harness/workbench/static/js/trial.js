// The task under random play.

import { histogram } from "./charts.js";
import { $, make, number, say, valueRows } from "./dom.js";
import { showGrid } from "./grid.js";
import { latest, on, send } from "./link.js";

let seed = 0;

function showSpread(id, name, values) {
  const mean = values.reduce((sum, each) => sum + each) / values.length;
  const deviation = Math.sqrt(values.reduce((sum, each) => sum + (each - mean) ** 2, 0) / values.length);
  $(`#${id}-caption`).replaceChildren(name, make("b", number(mean, 1)), `± ${number(deviation, 1)}`);
  $(`#${id}`).replaceChildren(histogram(values));
}

function warnings({ returns, lengths, endings, restarts }) {
  const isAlike = (values) => values.every((each) => each === values[0]);
  return [
    isAlike(returns) && `Every return is ${number(returns[0])}, so the reward tells no play from another.`,
    !endings.includes("terminated") && "No episode terminated. The task may lack an ending, or random play may never reach it.",
    lengths.every((each) => each === 1) && "Every episode ends at its first step. Check the start and the ending.",
    ...restarts.map(([name, count]) =>
      `In ${count} of ${endings.length} episodes, ${name} fell back and play went on. If the game restarted there, ` +
      `the ending missed it. Try another, or add “or delta(${name}) < 0” to it.`),
    endings.includes("crashed") && "Some machines ran an illegal opcode.",
  ].filter(Boolean);
}

on("trial", (trial) => {
  const { running, error, picture, returns, lengths, endings, terms, finished } = trial;
  $("#run-trial").textContent = running ? "Stop" : "Try it";
  say($("#trial-error"), error);
  $("#spread").hidden = !returns;
  $("#trial-warnings").replaceChildren(...(finished ? warnings(trial) : []).map((each) => make("li", each)));
  showGrid($("#trial-grid"), "trial", picture, (i) => [`return ${number(returns[i])}`, endings[i]]);
  if (!returns) return;
  showSpread("returns", "Return", returns);
  showSpread("lengths", "Steps", lengths);
  const count = (ending) => endings.filter((each) => each === ending).length;
  const counts = ["terminated", "truncated", "crashed", ""].filter(count).map((x) => [x || "going on", count(x)]);
  valueRows($("#trial-summary"), [...counts, ...terms.map(([name, mean]) => [`mean ${name}`, number(mean)])]);
});

$("#run-trial").onclick = () => {
  if (latest.trial.running) send("stop", { what: "trial" });
  else send("try_task", { machines: +$("#trial-machines").value, seed: seed++ });
};
