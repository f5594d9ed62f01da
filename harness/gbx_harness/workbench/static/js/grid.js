// The screens of several machines. A click takes one over.

import { make, notify, withPicture } from "./dom.js";
import { send } from "./link.js";

const [WIDTH, HEIGHT] = [160, 144];

function tile(grid, machine) {
  const onclick = async () => {
    const { error } = await send("take_over", { grid, machine });
    if (!error) notify(`The game is now a copy of machine ${machine}. Press Space to play on.`);
  };
  const screen = make("canvas", { width: WIDTH, height: HEIGHT });
  const button = make("button", { onclick, title: `Play on from machine ${machine}` }, screen);
  return make("li", button, make("div.row", make("span.number"), make("span.badge.push")));
}

/** `picture` has the screens one below the other, and `describe` gives each a text and a state. */
export function showGrid(list, grid, picture, describe) {
  if (!picture) return list.replaceChildren();
  withPicture(list, picture, (screens) => {
    const count = screens.height / HEIGHT;
    if (list.children.length !== count) {
      list.replaceChildren(...Array.from({ length: count }, (_, machine) => tile(grid, machine)));
    }
    [...list.children].forEach((item, machine) => {
      item.querySelector("canvas").getContext("2d").drawImage(screens, 0, -machine * HEIGHT);
      const [text, state = ""] = describe(machine);
      item.querySelector(".number").textContent = text;
      Object.assign(item.querySelector(".badge"), { textContent: state, className: `badge push ${state}` });
    });
  });
}
