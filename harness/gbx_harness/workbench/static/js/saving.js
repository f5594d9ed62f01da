// The task's file.

import { $, ask, notify } from "./dom.js";
import { on, request } from "./link.js";

on("draft", ({ file, saved }) => {
  $("#file").defaultValue = file; // which gives way to a name that the user has typed
  $("#saved").textContent = saved ? "Saved" : "Not saved";
  $("#task-path").textContent = JSON.stringify(file);
});

$("#saving").onsubmit = async (event) => {
  event.preventDefault();
  const name = $("#file").value.trim();
  let { error, taken } = await request("save", { name });
  if (taken) {
    $("#asking p").textContent = error;
    if ((await ask($("#asking"))) !== "yes") return;
    ({ error } = await request("save", { name, overwrite: true }));
  }
  notify(error ?? `Saved ${name}.`, error ? "error" : "good");
};

addEventListener("keydown", (event) => {
  if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (!$("dialog[open]")) $("#saving").requestSubmit();
});
