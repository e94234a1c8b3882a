// This pupil's place in the classroom: getting in, coming back, and which game is on.

import { redraw } from "../kit/dom.js";
import { kept } from "../kit/kept.js";
import { Link } from "./link.js";

const RETRY_AFTER = 1000; // milliseconds
const UNNOTICED = 1500; // a shorter gap in the link shows no warning
const RESENT = 4; // messages, at most, on each return
const MILD_ERRORS = ["not-allowed", "too-long", "unknown-type"];
const SEAT_IS_GONE = ["closed", "removed"];

export class Session {
  constructor(games) {
    this.games = games;
    this.tab = Math.random();
    this.typed = { name: "", pin: "" };
    this.forgetRoom();
  }

  forgetRoom() {
    this.welcome = this.game = null;
    this.members = [];
    this.lesson = {};
    this.asking = ""; // "name" or "pin"
    this.problem = ""; // with one, nothing happens until the pupil acts
    this.onHold = this.nameSent = false;
  }

  get player() {
    return this.welcome?.player;
  }

  get me() {
    return this.member(this.player) ?? { player: this.player, name: this.typed.name };
  }

  get host() {
    return this.members.find((member) => member.host);
  }

  get reconnecting() {
    const answered = !this.offlineSince || this.link?.key; // a wrong PIN may wait its turn
    return !answered && Date.now() - this.offlineSince > UNNOTICED;
  }

  member(player) {
    return this.members.find((member) => member.player === player);
  }

  // Getting in and out

  /** With no seat, say hello without a name first: if the class has a list, none is needed. */
  begin(pin = this.typed.pin) {
    this.forgetRoom();
    this.typed = { name: "", pin };
    kept.set("tab", this.tab);
    this.connect();
  }

  answer(text) {
    this.typed[this.asking] = text;
    if (this.asking === "name") kept.set("name", text);
    kept.set("tab", this.tab);
    this.connect();
  }

  leave() {
    this.handIn();
    this.send({ type: "leave" });
    this.problem = "left"; // the host hangs up when it has heard all
    if (this.offlineSince) this.hangUp();
    kept.set("seat", null); // the next to hold this tablet is another pupil
  }

  sayWho(pupil, name) {
    this.nameSent = true;
    this.send(pupil ? { type: "iam", pupil } : { type: "iam", name });
  }

  // The link

  get seat() {
    return kept.get("seat");
  }

  connect() {
    this.hangUp();
    if (kept.get("tab") !== this.tab) { // a newer tab has the seat, and keeps it
      this.problem = "replaced";
      return;
    }
    this.offlineSince = this.offlineSince || Date.now();
    this.link = new Link((message) => this.hear(message), () => this.lose());
    const { name, pin, token, room } = this.seat ?? this.typed;
    const hello = { protocol: 1, name, token, room, pin, follows: true, browser: true };
    this.link.send({ type: "hello", ...hello });
  }

  wake() {
    if (!this.problem && (!this.asking || this.offlineSince)) this.connect();
    redraw();
  }

  hangUp() {
    clearTimeout(this.retry);
    this.link?.close();
    this.link = null;
  }

  lose() {
    this.link = null;
    if (!this.problem) {
      this.offlineSince = this.offlineSince || Date.now();
      this.retry = setTimeout(() => this.wake(), RETRY_AFTER);
    }
  }

  /** What is said while the link is down is lost. A game says it again when it is back. */
  send(message) {
    if (!this.offlineSince) this.link?.send(message);
  }

  /** Send this after each new welcome, whatever is played by then, in case it was lost. */
  sendOnReturn(key, message) {
    const others = (kept.get("resent") ?? []).filter((each) => each.key !== key);
    kept.set("resent", [...others, { key, message }].slice(-RESENT));
  }

  handIn() {
    if (!this.problem) this.game?.handIn();
  }

  /** Say whether there is something new to draw. */
  tick() {
    if (!this.problem) this.game?.tick();
    const before = this.ticked;
    this.ticked = [this.reconnecting, this.game?.clock.shown].join();
    return this.ticked !== before;
  }

  // What the host says

  hear(message) {
    if (this.problem) return;
    if (message.type === "welcome") this.onWelcome(message);
    else if (message.type === "error") this.onError(message);
    else if (message.type === "lobby") this.onLobby(message);
    else if (message.type === "lesson") this.lesson = message;
    else this.game?.handlers[message.type]?.(message);
    redraw();
  }

  onWelcome(welcome) {
    const { token, room, opened } = welcome;
    if (!this.seat) for (const work of ["resent", "draft"]) kept.set(work, null);
    kept.set("seat", { ...this.seat ?? this.typed, token, room });
    const isNew = this.welcome?.opened !== opened || this.welcome.game !== welcome.game;
    Object.assign(this, { welcome, offlineSince: 0, onHold: false, nameSent: false, asking: "" });
    for (const { message } of kept.get("resent") ?? []) this.send(message);
    if (isNew) this.game = new this.games[welcome.game](this);
  }

  onLobby({ players }) {
    this.members = players;
    this.nameSent = this.nameSent && Boolean(this.me.unnamed);
  }

  onError({ code, kept: goesOn }) {
    if (MILD_ERRORS.includes(code)) {
      this.nameSent = false;
    } else if (goesOn) {
      this.onHold = true;
    } else if (SEAT_IS_GONE.includes(code) && !this.welcome && this.seat) {
      kept.set("seat", null); // it was another lesson's, and perhaps another pupil's
      this.connect();
    } else {
      this.stop(code);
    }
  }

  stop(code) {
    this.hangUp();
    this.offlineSince = 0;
    const asking = { "bad-name": "name", "pin": "pin", "wrong-pin": "pin" }[code];
    if (asking || SEAT_IS_GONE.includes(code)) kept.set("seat", null);
    if (asking) {
      this.forgetRoom();
      this.asking = asking;
      this.refusal = this.typed[asking] ? code : "";
    } else {
      this.problem = code;
    }
  }
}
