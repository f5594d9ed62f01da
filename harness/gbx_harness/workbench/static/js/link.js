// The line to the workbench: commands go out, and replies and news by topic come in.

import { $, make, notify, say } from "./dom.js";

export const latest = {};
const listeners = {};
const waiting = new Map();
let socket;
let lastId = 0;

/** Besides the workbench's topics there are "connected", and "mistake" for a line to show. */
export function on(topic, listener) {
  (listeners[topic] ??= []).push(listener);
}

/** Resolves to the reply, which holds a `result` or an `error`. */
export function request(command, args = {}) {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve({ error: "Not connected." });
  socket.send(JSON.stringify([++lastId, command, args]));
  $("#busy").hidden = false;
  const reply = new Promise((resolve) => waiting.set(lastId, resolve));
  return reply.finally(() => ($("#busy").hidden = !waiting.size));
}

/** The same, but what it says is shown to the user. */
export async function send(command, args) {
  const reply = await request(command, args);
  tell(reply, (more) => send(command, { ...args, ...more }));
  return reply;
}

export function tell({ result, error, offer, line }, retry) {
  const show = line && make("button", { onclick: () => announce("mistake", line) }, "Show it");
  if (error) notify(error, "error", offerButton(offer, retry) ?? show);
  else if (result && typeof result === "string") notify(result);
}

export function offerButton(offer, retry) {
  const onclick = async () => (offer.model && (await send("set_model", { model: offer.model })).error) || retry?.(offer.more);
  return offer && make("button", { onclick }, offer.label);
}

export const signal = (word) => socket?.readyState === WebSocket.OPEN && socket.send(word);

export function connect() {
  socket = new WebSocket(new URL("link", location.href.replace(/^http/, "ws")));
  socket.onopen = () => {
    say($("#offline"), "");
    announce("connected", true);
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = async () => {
    announce("connected", false);
    for (const resolve of waiting.values()) resolve({ error: "The connection was lost." });
    waiting.clear();
    // Each start has a new token, since anyone may have had the port, and seen the old one, meanwhile.
    const isRefused = await fetch("icon.svg").then(({ status }) => status === 403, () => false);
    if (isRefused) return say($("#offline"), "The workbench has been started again. Open the new address that it printed.");
    say($("#offline"), "The workbench cannot be reached. If it has ended, start it again and open the new address: your work is kept.");
    setTimeout(connect, 1000);
  };
}

function receive({ reply, ...news }) {
  if (reply) {
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
    return;
  }
  socket.send("seen");
  Object.assign(latest, news);
  for (const [topic, value] of Object.entries(news)) announce(topic, value);
}

function announce(topic, value) {
  for (const listener of listeners[topic] ?? []) listener(value);
}
