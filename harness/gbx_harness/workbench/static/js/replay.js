// A person's play, recorded, and any recording or action log, played again.

import { $, all, number, say } from "./dom.js";
import { chooseFile } from "./files.js";
import { describeRun, showGrid } from "./grid.js";
import { latest, on, send } from "./link.js";

let log;

const play = () =>
  send("replay_log", { ...log, origin: $("#origin").value, holds: $("#holds").value, seed: +$("#replay-seed").value });

function showAbout() {
  const { name, holds, timing, edition, seed } = latest.replay;
  const scoring = edition ? `The task scores it, with seed ${seed}.` : "Only a replay from the task's start is scored.";
  const about = timing ? `Read as ${holds}, at ${timing}. ${scoring}` : "It plays under the task that it was recorded with.";
  describeRun("replay", name ? about : "", latest.replay);
}

on("draft", showAbout);
on("replay", ({ running, error, name, step, steps, speed, picture, returns, episodes, edition, timing }) => {
  say($("#replay-error"), error);
  showAbout();
  $("#replaying").hidden = !name;
  const describe = (i) => {
    const [count, last] = episodes[i];
    const line = ([total, ending, at], k) => `Episode ${count - last.length + k + 1}: return ${number(total)}, ${ending} at step ${number(at)}`;
    const [total, ending, at] = last.at(-1) ?? [];
    return [`return ${number(at === step ? total : returns[i])}`, at === step ? ending : "", last.map(line)];
  };
  showGrid($("#replay-grid"), "replay", picture, edition || !timing ? describe : () => [""]);
  if (!name) return;
  $("#replay-place").textContent = `${name} · step ${number(step)} of ${number(steps)}`;
  $("#replay-progress").value = step / steps;
  $("#replay-again").hidden = !log;
  for (const button of all("[data-speed]")) {
    button.disabled = !running;
    button.ariaPressed = running && +button.dataset.speed === speed;
  }
});

on("demonstration", (now) => {
  $("#demonstrated").textContent = now
    ? `Recording episode ${now.episode}: return ${number(now.return)}, ${number(now.steps)} steps in all.`
    : "Play the task's episodes with its own actions, for a policy to imitate.";
  $("#demonstrate").textContent = now ? "Stop and save" : "Start recording";
  for (const each of all("#keep, #start-here, [data-winding=back]")) each.disabled = Boolean(now);
});

$("#demonstrate").onclick = () => send("demonstrate");
$("#choose-log").onclick = async () => {
  const file = await chooseFile("log", "Choose a recording or an action log");
  if (!file) return;
  log = file;
  play();
};
$("#replay-again").onclick = play;
for (const button of all("[data-speed]")) {
  button.onclick = () => send("replay_speed", { speed: +button.dataset.speed });
}
