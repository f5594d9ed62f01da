// What the clones found.

import { sparkline } from "./charts.js";
import { $, make, number, say } from "./dom.js";
import { latest, on, send } from "./link.js";
import { add, addButton, address, valueNow } from "./places.js";

const CLONES = 256;
const SHOWN_AT_FIRST = 2;
const KINDS = {
  rises: { heading: "Only rises", name: "score", role: "reward" },
  digits: { heading: "Matches digits on the screen", name: "score", role: "reward" },
  ending: {
    heading: "Changes as the game ends", name: "game_over", role: "ending",
    none: "No clone's game was seen to end. Let them play longer, or from nearer the end.",
  },
  horizontal: { heading: "Follows left and right", name: "x", role: "variable" },
  vertical: { heading: "Follows up and down", name: "y", role: "variable" },
};

function row(found, kind, index) {
  const name = found.ends_at === 0 && found.highest > 1 ? "lives" : kind.name;
  const span = `From ${number(found.lowest)} to ${number(found.highest)} among the clones`;
  return make(
    index < SHOWN_AT_FIRST ? "tr" : "tr.extra",
    make("td.strength", make("meter", { value: found.strength, title: "How likely it is" })),
    address(found),
    make("td.type", found.type),
    make("td.reason", { title: found.reason }, found.reason),
    make("td.example", { title: span }, sparkline(found.example)),
    valueNow(found),
    addButton(() => add(found, { name, role: kind.role, ends_at: found.ends_at })),
  );
}

function group(kind, list) {
  const table = make("table.places", list.map((found, index) => row(found, kind, index)));
  const more = make("button.link", "more");
  more.onclick = () => (more.textContent = table.classList.toggle("whole") ? "fewer" : "more");
  const none = !list.length && make("span.quiet", kind.none ?? "Nothing did.");
  const heading = make("div.row", make("h3", kind.heading), none, list.length > SHOWN_AT_FIRST && more);
  return make("section", heading, table);
}

on("clones", ({ running, done, error }) => {
  $("#suggest").textContent = running ? "Stop" : `Play ${CLONES} clones`;
  const progress = $("#clone-progress");
  progress.hidden = !running;
  if (done < 1) progress.value = done;
  else progress.removeAttribute("value");
  say($("#clone-error"), error);
});

on("suggestions", (rows) => {
  const groups = rows ? Object.entries(KINDS).map(([key, kind]) => group(kind, rows.filter((x) => x.kind === key))) : [];
  $("#suggestions").replaceChildren(...groups);
});

$("#suggest").onclick = () => {
  if (latest.clones.running) send("stop", { what: "clones" });
  else send("suggest", { clones: CLONES, steps: +$("#clone-steps").value });
};
