// The search that the user narrows.

import { $, all, make, notify, number } from "./dom.js";
import { latest, on, send } from "./link.js";
import { add, addButton, address, valueNow } from "./places.js";

function row(found, said) {
  const { readings, history, definition, is_proven } = found;
  const values = history.slice(said[0].startsWith("equals") ? 1 : 0).slice(-6).map((value) => number(value));
  const past = make("td.reason", values.join(" → "), is_proven && "; a carry proved its length");
  const option = (each) => new Option(each.at === found.at ? each.type : `${each.type} at ${each.at}`, each.definition);
  const types = make("select", { title: "Other types that fit too" }, readings.map(option));
  types.value = definition;
  types.onchange = () => send("pick", { definition: types.value });
  const type = make("td.type", readings.length > 1 ? types : found.type);
  return make("tr", address(found), type, past, valueNow(found), addButton(() => add(found, { name: "", role: "variable" })));
}

on("search", ({ types, left, said, rows }) => {
  const choice = $("#search-type");
  if (!choice.length) choice.append(new Option("Every type", ""), ...types.map((each) => new Option(each)));
  for (const button of all("[data-test]")) {
    const { test } = button.dataset;
    button.disabled = test === "undo" ? !said.length : test !== "equals" && left === null;
  }
  const shown = left > rows.length ? `, of which these are the plainest ${rows.length}` : "";
  const tally = said.length ? `${number(left)} ${left === 1 ? "place" : "places"} left${shown}` : "";
  const waiting = left === null ? "" : "RAM is noted. Now play, and then say what the number did.";
  $("#said").replaceChildren(...said.map((each) => make("span.badge", each)), tally || waiting);
  $("#candidates").replaceChildren(...rows.map((each) => row(each, said)));
});

const begin = () => send("search", { types: [$("#search-type").value].filter(Boolean) });
$("#search").onclick = begin;

$("#narrowing").onsubmit = async (event) => {
  event.preventDefault();
  const { test } = event.submitter.dataset;
  const typed = $("#number").value.trim().replace(/^\$/, "0x").replace(/,(?=\d{3}\b)/g, "");
  const amount = typed && ["equals", "up", "down"].includes(test) ? Number(typed) : null;
  if (amount === null ? test === "equals" : !Number.isInteger(amount)) {
    return notify("Type the whole number that the game shows, such as 120 or 0x78.", "error");
  }
  $("#screen").focus({ preventScroll: true });
  if (latest.search.left === null) begin();
  const { error } = await send("narrow", { test, number: amount });
  if (error) return;
  $("#number").value = "";
  $("#narrowing").scrollIntoView({ block: "start", behavior: "smooth" });
};
