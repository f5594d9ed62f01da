// Choose a file in the workbench's folder, or on the computer that shows the page.

import { $, ask, make, notify } from "./dom.js";
import { send } from "./link.js";

const LARGEST = 32 << 20;

/** Resolves to a `name`, with its `content` if it is this computer's, or to nothing. */
export async function chooseFile(kind, heading) {
  const dialog = $("#choosing");
  const upload = $("#choosing input");
  let chosen;
  const choose = (file) => {
    chosen = file;
    dialog.close();
  };
  const { result = [] } = await send("files", { kind });
  const entry = (name) => make("li", make("button", { onclick: () => choose({ name }) }, name));
  $("#choosing h2").textContent = heading;
  $("#choosing ul").replaceChildren(...result.map(entry));
  upload.value = "";
  upload.onchange = () => choose(read(upload.files[0]));
  await ask(dialog);
  return chosen;
}

function read(file) {
  if (file.size > LARGEST) return notify(`${file.name} is over the limit of 32 MiB.`, "error");
  const reader = new FileReader();
  reader.readAsDataURL(file);
  return new Promise((resolve) => {
    reader.onload = () => resolve({ name: file.name, content: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => resolve(notify(`${file.name} cannot be read.`, "error"));
  });
}
