// Getting in: the name, the PIN, the class list and a partner; and why it did not work.

import { h } from "../kit/dom.js";
import { kept } from "../kit/kept.js";
import { banner, button, field, form, glyph, note } from "../kit/parts.js";
import { N_, _ } from "../kit/words.js";
import { languages } from "./menu.js";

const MAX_NAME = 20;
const PROBLEMS = {
  "bad-name": N_("A name must have from 1 to 20 characters."),
  "pin": N_("This game has a PIN. Type the one that is on the host's screen."),
  "wrong-pin": N_("That PIN is wrong. Look at the host's screen, and try again."),
  "full": N_("That game is full."),
  "locked": N_("The host has locked this game. Ask them to let you in."),
  "no-browsers": N_("The host does not let browsers join. Use the tkgames program."),
  "needs-program": N_("This game cannot be played in a browser. Use the tkgames program."),
  "closed": N_("The host has left."),
  "removed": N_("The host has removed you from the game."),
  "replaced": N_("Another window has taken your seat, because the same player joined from it."),
  "bad-message": N_("The connection was closed, because a message was not understood."),
  "flood": N_("The connection was closed, because too many messages were sent."),
  "left": N_("You have left. Join with the same name to get your points back."),
};

export function explain(code) {
  return code in PROBLEMS ? _(PROBLEMS[code]) : _("The host refused: {code}", { code });
}

/** A form with one field. If that is empty, the browser shows its own message. */
function ask(label, properties, take, action, refusal = "") {
  const submit = ({ elements: [line] }) => line.reportValidity() && take(line.value.trim());
  const always = { "required": true, "data-first": true, "aria-describedby": "refusal" };
  return form("card stack", submit,
    field("line", label, { ...always, enterkeyhint: "go", ...properties }),
    h("", { id: "refusal", role: "alert" }, refusal && note(refusal, "bad")),
    h("button.primary", action));
}

function nameLine(value = "") {
  return { maxlength: MAX_NAME, pattern: ".*\\S.*", autocapitalize: "words", value };
}

export function joining({ session }) {
  const { asking, refusal, offlineSince } = session;
  const title = _("Join a game");
  const send = (text) => session.answer(asking === "pin" ? text.replace(/\s/g, "") : text);
  const why = refusal && !offlineSince ? explain(refusal) : "";
  const body = {
    "": [banner("geography", "tkgames", _("Looking for the game at {address}…", {
      address: location.host,
    }))],
    "name": [
      banner("geography", _("What is your name?"), _("The other players will see it.")),
      ask(_("Name"), nameLine(kept.get("name") ?? ""), send, _("Join"), why),
    ],
    "pin": [
      banner("locked", _("PIN"), explain("pin")),
      ask(_("PIN"), { maxlength: 8, inputmode: "numeric" }, send, _("Join"), why),
    ],
  }[asking];
  return { key: `joining ${asking}`, look: "narrow", title, body: [...body, languages()] };
}

export function problem({ session }) {
  const code = session.problem;
  const label = code === "replaced" ? _("Play here") : _("Join again");
  return {
    key: "problem",
    look: "narrow",
    title: _("Join a game"),
    say: explain(code),
    body: [
      banner(code === "locked" ? "locked" : "away", "tkgames", explain(code)),
      button(label, () => session.begin(), "primary"),
      languages(),
    ],
  };
}

function taken(session) {
  return session.members.filter((member) => !member.away).flatMap((member) => member.pupils ?? []);
}

function askForName(title, hint, take) {
  return (page) => ({
    key: "other name",
    look: "narrow",
    title,
    body: [
      h("p.muted", hint),
      ask(_("Name"), nameLine(), page.closing(take), _("OK")),
      button(_("Cancel"), () => page.close()),
    ],
  });
}

/** A name that is taken can still be pressed: its pupil may have moved to this phone. */
export function nameList(page) {
  const { session } = page;
  const [pupils, seated] = [session.lesson.pupils ?? [], taken(session)];
  const name = ({ id, name: label }) => button(
    [h("span", label), seated.includes(id) && glyph("check", _("Already here"))],
    page.closing(() => session.sayWho(id)), seated.includes(id) && "taken", { key: id });
  const other = askForName(
    _("What is your name?"), _("The other players will see it."), (own) => session.sayWho("", own));
  return {
    key: "names",
    title: _("Who are you?"),
    body: [h("p.muted", _("Press your own name.")), h(".names", pupils.map(name))],
    foot: [
      !session.me.unnamed && button(_("Cancel"), () => page.close()),
      button(_("I am not on the list"), () => page.open(other)),
    ],
  };
}

export function partnerList(page) {
  const { session } = page;
  const title = _("Who plays with you?");
  const hint = _("You answer together, and both get the points.");
  const other = askForName(title, hint, (name) => session.send({ type: "partner", name }));
  if (!session.lesson.pupils) return other(page);
  const seated = taken(session);
  const free = session.lesson.pupils.filter(({ id }) => !seated.includes(id));
  const take = (pupil) => page.closing(() => session.send({ type: "partner", pupil }));
  const name = ({ id, name: label }) => button(h("span", label), take(id), "", { key: id });
  return {
    key: "partners",
    title,
    body: [h("p.muted", hint), h(".names", free.map(name))],
    foot: [
      button(_("Cancel"), () => page.close()),
      button(_("Somebody else"), () => page.open(other)),
    ],
  };
}
