// Snapshots, as thumbnails.

import { $, make, paint } from "./dom.js";
import { chooseFile } from "./files.js";
import { on, send } from "./link.js";

function thumbnail({ key, label, picture }) {
  const button = (kind, title, onclick, content) =>
    make(`button.${kind}`, { title, ariaLabel: title, onclick }, content);
  return make(
    "li",
    button("recall", `Go to ${label}`, () => send("recall", { key }), paint(make("canvas"), picture)),
    button("save", "Save as a file", () => send("save_snapshot", { key }), "↓"),
    button("discard", "Discard", () => send("discard", { key }), "×"),
    make("span", label),
  );
}

on("shelf", (kept) => $("#shelf").replaceChildren(...kept.map(thumbnail).reverse()));
$("#keep").onclick = () => send("keep").then(() => $("#shelf").scrollTo(0, 0));
$("#load-state").onclick = async () => {
  const file = await chooseFile("state", "Load a PyBoy state or a snapshot file");
  if (file) send("load_state", file);
};
