// What both ways of finding share: a place's name, its value now, and adding it to the task.

import { $, all, ask, make, notify, number } from "./dom.js";
import { latest, on, send } from "./link.js";

export const address = ({ symbol, at }) => make("td.address", { title: at }, symbol ?? at);

export function valueNow({ definition }) {
  const cell = make("td.now", { title: "Its value in the game now" });
  cell.dataset.definition = definition;
  return refresh(cell);
}

export function refresh(cell) {
  const value = latest.values?.[cell.dataset.definition];
  cell.textContent = value === undefined ? "" : number(value);
  return cell;
}

on("values", () => all("td.now").forEach(refresh));

export const addButton = (onclick) => make("td.add", make("button", { onclick }, "Add…"));

/** Asks what the variable is for, beginning with a guess. */
export async function add({ definition, symbol }, guess) {
  const fields = $("#adding form").elements;
  $("#adding-what").textContent = definition;
  fields.name.value = nameFrom(symbol) ?? guess.name;
  fields.role.value = guess.role;
  fields.ends_at.value = guess.ends_at ?? 0;
  const answer = ask($("#adding"));
  fields.name.select();
  if ((await answer) !== "yes") return;
  const [name, role, ends_at] = [fields.name.value, fields.role.value, fields.ends_at.valueAsNumber];
  const { error } = await send("add_variable", { name, definition, role, ends_at });
  if (!error) notify(`Added ${name} to the task.`);
}

/** `wPlayerX` becomes `player_x`. */
function nameFrom(symbol) {
  if (!/^\w+$/.test(symbol ?? "-")) return null;
  return symbol.replace(/^(_|[whs](?=[A-Z]))/, "").replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase();
}
