// The task's file.

import { $, ask } from "./dom.js";
import { on, request, send, tell } from "./link.js";

const STATES = { saved: "Saved", unsaved: "Not saved", changed: "Changed on disk", deleted: "Deleted from disk" };

on("draft", ({ file, status }) => {
  const field = $("#file");
  if (field.defaultValue !== file) field.value = field.defaultValue = file;
  Object.assign($("#saved"), { textContent: STATES[status], className: status });
  $("#task-path").textContent = JSON.stringify(file);
});

$("#saving").onsubmit = async (event) => {
  event.preventDefault();
  const name = $("#file").value.trim();
  const reply = await request("save", { name });
  if (reply.theirs === undefined) return tell(reply);
  $("#asking p").textContent = `${reply.error} It now holds this:`;
  $("#asking pre").textContent = reply.theirs;
  const answer = await ask($("#asking"));
  if (answer === "yes") send("save", { name, overwrite: true });
  if (answer === "open") send("reopen", { name });
};
