// Snapshots, as thumbnails.

import { $, make, notify, paint } from "./dom.js";
import { chooseFile } from "./files.js";
import { on, send } from "./link.js";

function thumbnail({ key, label, picture }) {
  const button = (kind, title, onclick, content) =>
    make(`button.${kind}`, { title, ariaLabel: title, onclick }, content);
  const save = async () => {
    const { result } = await send("save_snapshot", { key });
    if (result) notify(`Saved as ${result}.`);
  };
  return make(
    "li",
    button("recall", `Go to ${label}`, () => send("recall", { key }), paint(make("canvas"), picture)),
    button("save", "Save as a file", save, "↓"),
    button("discard", "Discard", () => send("discard", { key }), "×"),
    make("span", label),
  );
}

on("shelf", (kept) => $("#shelf").replaceChildren(...kept.map(thumbnail).reverse()));
$("#keep").onclick = () => send("keep");
$("#load-state").onclick = async () => {
  const file = await chooseFile("state", "Load a PyBoy state or a snapshot file");
  if (file) send("load_state", file);
};
