// The line to the workbench: commands go out, and replies and news by topic come in.

import { $, notify } from "./dom.js";

export const latest = {};
const listeners = {};
const waiting = new Map();
let socket;
let lastId = 0;

/** Besides the workbench's topics there is "connected". */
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

/** The same, but an error is shown to the user. */
export async function send(command, args) {
  const reply = await request(command, args);
  if (reply.error && $("#offline").hidden) notify(reply.error, "error");
  return reply;
}

export function connect() {
  socket = new WebSocket(new URL("link", location.href.replace(/^http/, "ws")));
  socket.onopen = () => {
    $("#offline").hidden = true;
    announce("connected", true);
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = () => {
    $("#offline").hidden = false;
    for (const resolve of waiting.values()) resolve({ error: "The connection was lost." });
    waiting.clear();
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
