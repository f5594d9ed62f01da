// The tabs beside the game. The address remembers which is open.

import { $, all } from "./dom.js";

const tabs = all("[data-view]");
export const isOpen = (view) => !$(`#${view}`).hidden;

function show(view) {
  for (const tab of tabs) {
    const isChosen = tab.dataset.view === view;
    tab.ariaSelected = isChosen;
    $(`#${tab.dataset.view}`).hidden = !isChosen;
  }
  history.replaceState(null, "", `?view=${view}`);
  dispatchEvent(new Event("viewchange"));
}

for (const tab of tabs) tab.onclick = () => show(tab.dataset.view);
const remembered = new URLSearchParams(location.search).get("view");
show(tabs.some((tab) => tab.dataset.view === remembered) ? remembered : "find");
