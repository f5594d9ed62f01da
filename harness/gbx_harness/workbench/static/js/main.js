import { all, notify } from "./dom.js";
import { connect, on } from "./link.js";
import "./views.js";
import "./player.js";
import "./keys.js";
import "./shelf.js";
import "./suggestions.js";
import "./narrowing.js";
import "./editor.js";
import "./saving.js";
import "./live.js";
import "./trial.js";
import "./watch.js";
import "./replay.js";

for (const button of all("[data-close]")) button.onclick = () => button.closest("dialog").close();
on("fault", (message) => notify(message, "error"));
connect();
