// A map of the atlas: its relief and lines, the places of one kind, and pins. Nothing has a name.

import { h, redraw } from "../kit/dom.js";
import { fetched } from "../kit/fetched.js";
import { _ } from "../kit/words.js";
import { around, between } from "./camera.js";
import { nearest } from "./viewer.js";

const AROUND = 1400; // how much of the sheet shows around a place, to tell where it is
const AIM = 0.2; // the closest zoom that a marked place is shown at by itself
const ROUGH = 0.06; // below this zoom a tap is imprecise, so it also zooms in
const WHOLE = 0.1; // a whole map's zoom in the window; further out, lines and rings are made finer
const MARKER = 5; // pixels: the ring around an area that is smaller than that
const RETRY_AFTER = 1000; // milliseconds

const paths = new Map(); // of the map that was drawn last, by their packed form
let relief = {};

/** Load the lines before the relief, because they are enough to answer a question. */
export function loadMap(id) {
  const map = fetched(`atlas/${id}.json`);
  if (map && relief.id !== id) {
    const image = Object.assign(new Image(), { src: `atlas/${id}.jpg`, onload: redraw });
    image.onerror = () => setTimeout(() => relief.image === image && (relief = {}), RETRY_AFTER);
    relief = { id, image };
    paths.clear();
  }
  return map;
}

/** The place at `spot` is marked in a `tone`. Each of the `pins` has `at` and a `look`. */
export function atlasSight({ map: id, about: kind, kind: way }, spot, tone, pins = []) {
  const map = loadMap(id);
  if (!map) return null;
  const places = map.places[kind];
  const marked = spot && nearest(places, spot);
  const sought = way === "point";
  const outlined = sought && ["range", "desert"].includes(kind) ? places : [];
  const onTop = kind === "river" || kind === "lake";
  const shape = marked && h("g.marked", { class: [tone, kind] },
    kind === "river" && path("casing", [marked]), path("", [marked]));
  const lines = (name) => path(name, [{ shape: map.scenery[name] }]);
  const [, , width, height] = map.sheet;

  // An inner drawing cuts the lines off at the sheet's edge.
  const land = () => h("svg", { width, height },
    relief.image?.naturalWidth > 0
      && h("image", { href: relief.image.src, width, height, preserveAspectRatio: "none" }),
    h("g", outlined.map((place) => path("outlined", [place]))),
    !onTop && shape,
    kind === "region" && lines("regions"),
    lines("coasts"), lines("borders"), lines("rivers"),
    h("g", [0, 1, 2].map((rank) =>
      path(`rivers rank-${rank}`, map.places.river.filter((river) => river.rank === rank)))),
    path("lakes", [{ shape: map.scenery.lakes }, ...map.places.lake]),
    onTop && shape);
  const draw = ({ zoom }) => h("g.atlas", { "class": `about-${kind}`, "--fine": thinning(zoom) },
    land(),
    h("g", places.map((place) => place !== marked && dot(place, kind, zoom))),
    marked && dot(marked, kind, zoom, tone),
    h("g", pins.map((each) => pin(each, zoom))));

  const limits = { sheet: map.sheet, frame: map.frame, closest: map.closest };
  const view = marked ? around([...extent(marked, kind), ...pins.map(({ at }) => at)], AROUND)
    : undefined;
  const label = marked ? _("A map with one place marked") : _("Map");
  return { limits, view, aim: marked ? AIM : undefined, rough: ROUGH, label, draw };
}

function thinning(zoom) {
  return between(zoom / WHOLE, 0.55, 1);
}

/** The corners to show around a place. An area's far-off islands are left out. */
function extent({ heart: [x, y], across, bounds }, kind) {
  if (kind === "river") return [bounds.slice(0, 2), bounds.slice(2)];
  return [[x - across, y - across], [x + across, y + across]];
}

/** A packed line is a point, and then the steps to each next one. */
function path(look, places) {
  for (const { shape } of places.filter((place) => !paths.has(place.shape))) {
    const lines = JSON.parse(shape).filter((line) => line.length > 2);
    paths.set(shape, lines.map(([x, y, ...steps]) => `M${x} ${y}l${steps.join(" ")}`).join(""));
  }
  return h("path", { class: look, d: places.map(({ shape }) => paths.get(shape)).join("") });
}

function dot({ heart, rank, across }, kind, zoom, tone) {
  const about = (look) => ({ class: [look, tone, tone && "marked"], ...standing(heart, zoom) });
  if (kind === "peak") {
    return h("path", { ...about("peak"), d: tone ? "M0-10l9 15H-9z" : "M0-6l5.5 9h-11z" });
  }
  if (kind === "city") return h("circle", { ...about(`town rank-${rank}`), r: tone ? 7.5 : 3.6 });
  const small = kind !== "river" && across * Math.max(zoom, WHOLE) < MARKER * (tone ? 3 : 1);
  return small && h("circle", { ...about("ring"), r: tone ? 10 : MARKER * thinning(zoom) });
}

function pin({ at, look, own }, zoom) {
  const about = { class: ["pin", look, own && "own"], ...standing(at, zoom) };
  if (own) return h("path", { ...about, d: "M0 0l-7.5-15a9 9 0 1 1 15 0z" });
  return h("circle", { ...about, r: 4.5 });
}

/** Put a marker at a point of the sheet, with a size in pixels whatever the zoom. */
function standing([x, y], zoom) {
  return { transform: `translate(${x} ${y}) scale(${1 / zoom})` };
}
