// Whatever comes from a game or a file reaches the page through these, and so stays text.

export const $ = (selector) => document.querySelector(selector);
export const all = (selector) => [...document.querySelectorAll(selector)];

/** `make("td.number", {title}, child, ...)`, where the properties may be left out. */
export function make(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (children[0]?.constructor === Object) Object.assign(element, children.shift());
  element.append(...children.flat().filter((child) => child != null && child !== false));
  return element;
}

/** Shows the element only while it has something to say. */
export function say(element, text) {
  element.hidden = !text;
  element.textContent = text ?? "";
}

export function number(value, digits = 2) {
  const isTiny = value !== 0 && Math.abs(value) < 0.1;
  const options = isTiny ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: digits };
  return (value + 0).toLocaleString("en", options);
}

export function figures(list, pairs) {
  list.replaceChildren(...pairs.map(([name, value]) => make("div", make("dt", name), make("dd", value))));
}

export function valueRows(table, rows) {
  const cells = ([name, ...values]) => [make("th", name), ...values.map((each) => make("td", each))];
  table.replaceChildren(...rows.map((row) => make("tr", cells(row))));
}

export function notify(text, kind = "good", button = null) {
  const notice = make(`p.${kind}`, { onclick: () => notice.remove() }, text, button);
  $("#notices").replaceChildren(notice);
  setTimeout(() => notice.remove(), kind === "error" ? 20000 : 3000 + 50 * text.length);
}

/** Resolves to the value of the button that closed it. */
export function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

const latestDrawn = new WeakMap();
let drawings = 0;

/** Hands `draw` a PNG in base64 once it is decoded, unless a later one for `target` came first. */
export async function withPicture(target, base64, draw) {
  const turn = ++drawings;
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  if (turn > (latestDrawn.get(target) ?? 0)) {
    latestDrawn.set(target, turn);
    draw(picture);
  }
  picture.close();
}

export function paint(canvas, base64) {
  withPicture(canvas, base64, (picture) => {
    if (canvas.width !== picture.width) canvas.width = picture.width;
    if (canvas.height !== picture.height) canvas.height = picture.height;
    canvas.getContext("2d").drawImage(picture, 0, 0);
  });
  return canvas;
}
