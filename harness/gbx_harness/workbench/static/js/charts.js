// Small charts, as SVG.

import { make, number } from "./dom.js";

const [WIDTH, HEIGHT] = [300, 100];

function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const plot = (...shapes) =>
  shape("svg", { class: "plot", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" }, ...shapes);
const axis = (kind, ...labels) => make(`div.${kind}`, labels.map((label) => make("span", label)));
const range = (values) => [Math.min(...values), Math.max(...values)];

function scale([low, high], size) {
  return (value) => (high > low ? ((value - low) / (high - low)) * size : 0);
}

function line(points, xs, ys) {
  const [x, y] = [scale(xs, WIDTH), scale(ys, HEIGHT)];
  const path = points.map(([across, up]) => `${x(across).toFixed(1)},${(HEIGHT - y(up)).toFixed(1)}`);
  const floor = (point) => `${x(point[0])},${HEIGHT}`;
  return plot(
    shape("polygon", { points: [floor(points[0]), ...path, floor(points.at(-1))].join(" ") }),
    shape("polyline", { points: path.join(" ") }),
  );
}

export function sparkline(values) {
  if (values.length < 2) return plot();
  return line(values.map((value, index) => [index, value]), [0, values.length - 1], range(values));
}

/** `points` are pairs of steps and a return. */
export function curve(points) {
  const [xs, ys] = [[0, points.at(-1)[0]], range([0, ...points.map(([, value]) => value)])];
  const labels = axis("across", "0", "mean return of episodes as they end", `${number(xs[1])} steps`);
  return make("div.chart", axis("up", number(ys[1]), number(ys[0])), line(points, xs, ys), labels);
}

export function histogram(values) {
  const [low, high] = range(values);
  // Whole numbers get bars of whole widths, or some bars would hold more of them than others.
  const isWhole = values.every(Number.isInteger);
  const step = isWhole ? Math.ceil((high - low + 1) / 20) : (high - low) / 19.999 || 1;
  const counts = Array(Math.floor((high - low) / step) + 1).fill(0);
  for (const value of values) counts[Math.floor((value - low) / step)]++;
  const width = WIDTH / counts.length;
  const bars = counts.map((count, index) => {
    const height = (count / Math.max(...counts)) * HEIGHT;
    const place = { x: index * width + 1, y: HEIGHT - height, width: width - 2, height };
    return shape("rect", place, shape("title", {}, `${count} from ${number(low + index * step)}`));
  });
  return make("div", plot(...bars), axis("across", number(low), number(high)));
}
