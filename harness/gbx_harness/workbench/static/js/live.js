// What the task makes of the user's play.

import { sparkline } from "./charts.js";
import { $, figures, make, number, paint, valueRows } from "./dom.js";
import { latest, on } from "./link.js";
import { isOpen } from "./views.js";

function showObservations(views) {
  const box = $("#observations");
  const shapes = JSON.stringify(views.map(({ name, shape }) => [name, shape]));
  if (box.dataset.shapes !== shapes) {
    box.dataset.shapes = shapes;
    const figure = ({ name, shape, picture }) =>
      make("figure", make(picture ? "canvas" : "code"), make("figcaption", `${name} · ${shape}`));
    box.replaceChildren(...views.map(figure));
  }
  views.forEach(({ picture, numbers }, index) => {
    const place = box.children[index].firstChild;
    if (picture) paint(place, picture);
    else place.textContent = numbers.map((each) => +each.toPrecision(6)).join(" ");
  });
}

function show() {
  if (!latest.live || !isOpen("task")) return;
  const { variables, terms, steps, ending, endings, curve, observations, return: total } = latest.live;
  $("#episode").textContent = ending ?? "going on";
  $("#episode").className = `badge push ${ending ?? "going"}`;
  figures($("#totals"), [["Return", number(total)], ["Steps", number(steps)]]);
  $("#return-curve").replaceChildren(sparkline(curve));
  const termRows = terms.map(([name, now, sum]) => [name, number(now), number(sum)]);
  valueRows($("#terms"), [["Reward", "this step", "in all"], ...termRows]);
  valueRows($("#variables"), variables.map(([name, value]) => [name, number(value)]));
  const past = (each) => make("li", `Return ${number(each.return)}, ${each.ending} at step ${number(each.steps)}`);
  $("#endings").replaceChildren(...endings.map(past));
  showObservations(observations);
}

on("live", show);
addEventListener("viewchange", show);
