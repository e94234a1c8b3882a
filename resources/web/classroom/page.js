// The frame around every scene, and which scene is on.
//
// A scene has a `key`, and while that stays the same its elements are kept. It has a `title`, a
// `body`, perhaps a `foot` that is always in sight, and words to `say` to a screen reader. On a low
// screen, one that is `urgent` hides the top bar.

import { h, redraw } from "../kit/dom.js";
import { fit } from "../kit/keyboard.js";
import { button, icon } from "../kit/parts.js";
import { _ } from "../kit/words.js";
import { joining, nameList, problem } from "./joining.js";
import { lobby } from "./lobby.js";
import { menu } from "./menu.js";
import { iconOf } from "./standings.js";
import { totals } from "./totals.js";

export class Page {
  constructor(session) {
    this.session = session;
    this.dialog = null; // it returns a scene, which is shown until the game moves on
    this.tab = ""; // of the scene that is on
  }

  open(dialog) {
    this.dialog = dialog;
  }

  close() {
    this.dialog = null;
  }

  /** Return a button's action that closes the dialog first. */
  closing(action) {
    return (...given) => {
      this.close();
      action(...given);
    };
  }

  onKey(event) {
    if (event.key === "Escape") this.close();
    else if (!this.dialog && !this.session.me.unnamed) this.session.game?.onKey(event);
    redraw();
  }

  scene() {
    const { session } = this;
    const { game } = session;
    if (session.problem) {
      return session.problem === "closed" && game?.lines.length ? totals(this) : problem(this);
    }
    if (!game) return joining(this);
    if (session.me.unnamed && !session.nameSent) return nameList(this);
    if (game.phase === "lobby") return lobby(this);
    return game.phase === "totals" ? totals(this) : game.scene(this);
  }

  describe() {
    let scene = this.scene();
    if (scene.key !== this.sceneKey) {
      Object.assign(this, { sceneKey: scene.key, dialog: null, tab: "" });
      scene = this.scene();
    }
    scene = this.dialog?.(this) ?? scene;
    this.key = scene.key;
    return [
      h("header", { class: scene.urgent && "spare" },
        h("h1", { tabindex: -1 }, scene.title), this.menuButton()),
      h(".warning", { role: "status" }, this.warning()),
      h("main", { key: scene.key }, h(".scene", { class: scene.look }, scene.body)),
      scene.foot && h("footer", { key: scene.key }, h("", scene.foot)),
      h(".unseen", { "aria-live": "polite" }, scene.say),
    ];
  }

  drawn() {
    fit();
    this.session.game?.drawn();
    if (this.key !== this.drawnKey) {
      this.drawnKey = this.key;
      (document.querySelector("[data-first]") ?? document.querySelector("h1")).focus();
    }
  }

  menuButton() {
    const { me, game, problem: over } = this.session;
    const toggle = () => this.open(this.dialog === menu ? null : menu);
    const label = `${_("Menu")}: ${me.name}`;
    const about = { "aria-label": label, "aria-expanded": this.dialog === menu };
    const face = [icon(iconOf(me)), h("span", me.name), h("i.dots")];
    return Boolean(game) && !over && button(face, toggle, "me", about);
  }

  warning() {
    const { reconnecting, onHold, problem: over } = this.session;
    if (over || !(onHold || reconnecting)) return "";
    return onHold
      ? _("The lesson will go on. Leave this page open.")
      : _("Connection lost. Trying again…");
  }
}
