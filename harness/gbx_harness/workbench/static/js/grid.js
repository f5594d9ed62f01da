// The screens of several machines. A click takes one over.

import { $, all, make, withPicture } from "./dom.js";
import { latest, send } from "./link.js";

const [WIDTH, HEIGHT] = [160, 144];

function tile(grid, machine) {
  const onclick = () => send("take_over", { grid, machine });
  const screen = make("canvas", { width: WIDTH, height: HEIGHT });
  const button = make("button", { onclick, title: `Play on from machine ${machine}` }, screen);
  return make("li", button, make("div.row", make("span.number"), make("span.badge.push")), make("p.quiet"));
}

/** Results of another task than the one in the editor say so. */
export function describeRun(view, about, { edition }) {
  const isOld = Boolean(edition) && edition !== latest.draft.edition;
  $(`#${view}-about`).replaceChildren(about, isOld ? make("b.old", " The task has changed since.") : "");
  for (const each of all(`#${view}-about ~ :is(#spread, ul), #${view}-grid`)) each.classList.toggle("stale", isOld);
}

/** `picture` has the screens one below the other, and `describe` gives each a text, a state and more lines. */
export function showGrid(list, grid, picture, describe) {
  list.hidden = !picture;
  if (!picture) return list.replaceChildren();
  withPicture(list, picture, (screens) => {
    const count = screens.height / HEIGHT;
    if (list.children.length !== count) {
      list.replaceChildren(...Array.from({ length: count }, (_, machine) => tile(grid, machine)));
    }
    [...list.children].forEach((item, machine) => {
      item.querySelector("canvas").getContext("2d").drawImage(screens, 0, -machine * HEIGHT);
      const [text, state = "", lines = []] = describe(machine);
      item.querySelector("p").textContent = lines.join("\n");
      item.querySelector(".number").textContent = text;
      Object.assign(item.querySelector(".badge"), { textContent: state, className: `badge push ${state}` });
    });
  });
}
