// What both ways of finding share: a place's name, its value now, and adding it to the task.

import { $, all, make, number, say } from "./dom.js";
import { latest, on, request, tell } from "./link.js";

export const address = ({ symbol, at }) => make("td.address", { title: at }, symbol ?? at);

export function valueNow({ definition }) {
  const cell = make("td.now", { title: "Its value in the game now" });
  cell.dataset.definition = definition;
  return refresh(cell);
}

function refresh(cell) {
  const value = latest.values?.[cell.dataset.definition];
  cell.textContent = value === undefined ? "" : number(value);
  return cell;
}

on("values", () => all("td.now").forEach(refresh));

export const addButton = (onclick) => make("td.add", make("button", { onclick }, "Add…"));

/** Asks what the variable is for, beginning with a guess. */
export function add({ definition, symbol }, guess) {
  const [form, refusal] = [$("#adding form"), $("#adding .error")];
  const { name, role, test, ends_at } = form.elements;
  $("#adding-what").textContent = definition;
  name.value = nameFrom(symbol) ?? guess.name;
  role.value = guess.role;
  test.value = "==";
  ends_at.value = guess.ends_at ?? latest.values?.[definition] ?? 0;
  test.oninput = ends_at.oninput = () => (role.value = "ending");
  form.onsubmit = async (event) => {
    event.preventDefault();
    const wish = { name: name.value, role: role.value, test: test.value, value: ends_at.valueAsNumber };
    const reply = await request("add_variable", { definition, ...wish });
    if (reply.error) return say(refusal, reply.error);
    $("#adding").close();
    tell(reply);
  };
  say(refusal, "");
  $("#adding").showModal();
  name.select();
}

/** `wPlayerX` becomes `player_x`. */
function nameFrom(symbol) {
  if (!/^\w+$/.test(symbol ?? "-")) return null;
  return symbol.replace(/^(VAR_|_|[whs](?=[A-Z]))/, "").replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase();
}
