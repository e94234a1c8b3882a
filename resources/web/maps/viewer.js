// A map that can be dragged, pinched, zoomed and pointed at: by finger, mouse or keys.

import { h, redraw } from "../kit/dom.js";
import { button, glyph } from "../kit/parts.js";
import { _ } from "../kit/words.js";
import { Camera, between } from "./camera.js";

const TAP = 8; // pixels that a finger may slip
const STEP = 8; // pixels for an arrow key
const SETTLE = 120; // milliseconds. Until then the last drawing is only shifted, which is quick
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOM_KEYS = { "+": 2, "=": 2, "-": 0.5 };

export class Viewer {
  constructor() {
    this.fingers = new Map();
    this.size = null;
  }

  /** Call it after each drawing. */
  measure() {
    const element = document.querySelector(".map .sight");
    const size = element && [element.clientWidth, element.clientHeight];
    if (size?.every(Boolean) && String(size) !== String(this.size)) {
      this.size = size;
      redraw();
    }
  }

  /**
   * A `sight` has the camera's `limits`, a `label`, and `draw(camera)`, which gives SVG. It goes to
   * its `view`, no closer than `aim`, once for each `occasion`. With `point`, a `pin` can be set.
   * Without a sight there is only the frame.
   */
  describe(sight) {
    this.sight = sight;
    if (!sight || !this.size) return h(".map", h(".sight"));
    this.lookAt(sight);
    const { camera, painted } = this;
    const [left, top, right, bottom] = painted.view;
    const [x, y] = camera.toPage([left, top]);
    const zoomButton = (sign, label, factor, atLimit) => button(
      glyph(sign), () => this.zoom(factor), "", { "aria-label": label, "aria-disabled": atLimit });
    return h(".map",
      h(".sight", {
        "role": sight.point ? "application" : "img",
        "aria-label": sight.label,
        "tabindex": 0,
        "class": sight.point && "pointing",
        "onpointerdown": (event) => this.press(event),
        "onpointermove": (event) => this.drag(event),
        "onpointerup": (event) => this.release(event),
        "onpointercancel": (event) => this.fingers.delete(event.pointerId),
        "onwheel": (event) => this.roll(event),
        "onkeydown": (event) => this.onKey(event),
      }, h("svg", {
        "viewBox": [left, top, right - left, bottom - top].join(" "),
        "--shift": `translate(${x}px, ${y}px) scale(${camera.zoom / painted.zoom})`,
      }, sight.draw(painted))),
      h(".zoom",
        zoomButton("plus", _("Zoom in"), 2, camera.isClosest),
        zoomButton("minus", _("Zoom out"), 0.5, camera.isWhole)));
  }

  lookAt({ occasion, limits, view = limits.frame, aim }) {
    if (occasion !== this.occasion) {
      Object.assign(this, { occasion, steered: false });
      this.fingers.clear();
    }
    if (!this.steered) {
      this.camera = this.painted = Camera.showing(limits, this.size, view, aim);
    } else if (this.camera.size !== this.size) {
      const { centre, zoom } = this.camera;
      this.camera = this.painted = new Camera(limits, this.size, centre, zoom);
    }
  }

  move(from, to, factor) {
    Object.assign(this, { camera: this.camera.moved(from, to, factor), steered: true });
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      this.settle();
      redraw();
    }, SETTLE);
  }

  settle() {
    this.painted = this.camera;
  }

  /** Zoom towards the pin if it is in sight, or else towards the middle. */
  zoom(factor) {
    const pin = this.sight.pin && this.camera.toPage(this.sight.pin);
    const inSight = pin?.every((at, axis) => at >= 0 && at <= this.size[axis]);
    const at = inSight ? pin : this.size.map((side) => side / 2);
    this.move(at, at, factor);
    this.settle();
  }

  press(event) {
    if (event.button > 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    if (event.isPrimary) this.fingers.clear();
    this.fingers.set(event.pointerId, placeOf(event));
    this.tapping = this.fingers.size === 1;
  }

  drag(event) {
    const [last, now] = [this.fingers.get(event.pointerId), placeOf(event)];
    if (!last || (this.tapping && distance(last, now) < TAP)) return;
    this.tapping = false;
    const before = grip(this.fingers);
    const after = grip(this.fingers.set(event.pointerId, now));
    this.move(before.middle, after.middle, after.span / before.span);
  }

  release(event) {
    const at = this.fingers.get(event.pointerId);
    this.fingers.delete(event.pointerId);
    if (at && this.tapping && this.sight.point) {
      this.pointAt(at);
      // A finger covers whole countries on a far view. Closer, one sees where the pin has gone.
      const { rough } = this.sight;
      if (this.camera.zoom < rough) this.move(at, at, 2 * rough / this.camera.zoom);
    }
    this.settle();
  }

  roll(event) {
    event.preventDefault();
    const clicks = between(event.deltaY / (event.deltaMode ? 3 : 100), -1, 1);
    this.move(placeOf(event), placeOf(event), 1.5 ** -clicks);
  }

  onKey(event) {
    const { key } = event;
    const { pin, point, confirm } = this.sight;
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (key in ZOOM_KEYS) this.zoom(ZOOM_KEYS[key]);
    else if (key in ARROWS) this.step(ARROWS[key]);
    else if (key === "Enter" && point && pin) confirm();
    else return;
    event.preventDefault();
  }

  /** The arrows move the pin, which the map follows at its edge. With no pin they move the map. */
  step(way) {
    const { pin, point } = this.sight;
    const from = point && pin ? this.camera.toPage(pin) : this.size.map((side) => side / 2);
    const to = from.map((at, axis) => at + way[axis] * STEP * (point ? 1 : 4));
    const inside = to.map((at, axis) => between(at, 3 * STEP, this.size[axis] - 3 * STEP));
    if (point) this.pointAt(to);
    this.move(to, point ? inside : from);
    this.settle();
  }

  pointAt(at) {
    const { sheet } = this.sight.limits;
    const held = (units, axis) => Math.round(between(units, sheet[axis], sheet[axis + 2]));
    this.sight.pin = this.camera.toSheet(at).map(held);
    this.sight.point(this.sight.pin);
  }
}

function placeOf({ currentTarget, clientX, clientY }) {
  const { left, top } = currentTarget.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

function distance([x, y], [otherX, otherY]) {
  return Math.hypot(x - otherX, y - otherY);
}

function grip(fingers) {
  const [one, other = one] = fingers.values();
  return { middle: one.map((at, axis) => (at + other[axis]) / 2), span: distance(one, other) || 1 };
}

/** The thing whose `heart` is nearest. The host sends that point, as an id would give it away. */
export function nearest(things, at) {
  return things.reduce((best, each) =>
    (distance(each.heart, at) < distance(best.heart, at) ? each : best));
}
