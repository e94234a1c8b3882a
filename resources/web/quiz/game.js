// One pupil's side of a live quiz: what the host has said, and what the pupil does.

import { Game } from "../classroom/game.js";
import { ownPlace, playerStandings } from "../classroom/standings.js";
import { isTyping } from "../kit/keyboard.js";
import { N_, _, ngettext } from "../kit/words.js";
import { loadMap } from "../maps/atlas.js";
import { Viewer } from "../maps/viewer.js";
import { loadWorld } from "../maps/world.js";
import { asking, coming, paused } from "./asking.js";
import { mistakes, results } from "./results.js";

const LAST_MOMENT = 0.6; // seconds; then an answer that was not handed in goes by itself
const RULES = [
  N_("Everybody gets the same question at the same time. Your first answer counts, so choose with care."),
  N_("A right answer gets 1000 points. With points for speed, they fall as the clock runs, to 500 at the last moment. A wrong answer gets none. The highest total wins."),
  N_("On a map, a click that only just misses can get up to 400: the nearer, the more."),
];

export class Quiz extends Game {
  constructor(session) {
    super(session);
    Object.assign(this, { id: "live-quiz", name: N_("Live quiz"), rules: RULES });
    this.question = {};
    this.pictures = {}; // their paths, by question
    this.mistakes = [];
    this.viewer = new Viewer();
    this.marked = this.pictureTries = 0;
    this.handlers = {
      setup: () => Object.assign(this, { phase: "lobby", lines: [], mistakes: [] }),
      picture: ({ question, path }) => (this.pictures[question] = path),
      coming: (message) => this.onComing(message),
      question: (message) => this.onQuestion(message),
      counted: (message) => {
        if (message.question === this.question.question) {
          Object.assign(this, { given: message, counted: true });
        }
      },
      clock: (message) => this.clock.set(message.seconds, message.paused),
      progress: (message) => (this.progress = message),
      scores: (scores) => {
        Object.assign(this, { phase: "results", scores, lines: scores.players });
        this.clock.set(0);
      },
      standings: ({ players }) => (this.lines = players),
      totals: ({ players, questions = 0 }) =>
        Object.assign(this, { phase: "totals", lines: players, marked: questions }),
      mistakes: ({ first = 0, mistakes: more }) => this.mistakes.splice(first, Infinity, ...more),
    };
  }

  get mayAnswer() {
    return this.phase === "question" && !this.clock.paused && !this.given;
  }

  /** The places of the choices that are given, or ticked so far. */
  get chosen() {
    const { choice, choices = [] } = this.given ?? { choices: this.ticked };
    return choice === undefined ? choices : [choice];
  }

  scene(page) {
    if (this.phase === "coming" && this.coming.map) loadMap(this.coming.map);
    if (this.clock.paused) return paused(this);
    return { coming, question: asking, results }[this.phase](this, page);
  }

  drawn() {
    this.viewer.measure();
  }

  totalsNote() {
    const count = this.marked;
    if (!this.ownLine) return ngettext("{count} question", "{count} questions", count);
    const number = this.ownLine.right ?? 0;
    const right = _("Right answers: {number} of {count}", { number, count });
    return `${ownPlace(playerStandings(this))} · ${right}`;
  }

  ownResult() {
    return this.mistakes.length > 0 && mistakes(this.mistakes);
  }

  // What the pupil does

  choose(place) {
    if (!this.mayAnswer || place >= this.question.choices.length) return;
    if (this.question.kind === "several") {
      const others = this.ticked.filter((each) => each !== place);
      this.change({ ticked: this.ticked.includes(place) ? others : [...others, place] });
    } else {
      this.answer({ choice: place });
    }
  }

  change(work) {
    const { typed, ticked, pin, given } = Object.assign(this, work);
    this.keepDraft(this.question.question, { typed, ticked, pin, given });
  }

  /** Hand in what is typed, ticked or pointed at. */
  submit() {
    // The host strips emoji and the like, and hangs up on an answer that is then empty.
    if (/[\p{L}\p{N}\p{P}\p{Sm}\p{Sc}]/u.test(this.typed.replace(/[^\0-\uFFFF]/gu, ""))) {
      this.answer({ text: this.typed.trim() });
    } else if (this.ticked.length > 0) {
      this.answer({ choices: this.ticked });
    } else if (this.pin) {
      this.answer({ at: this.pin });
    }
  }

  answer(what) {
    if (this.mayAnswer) {
      this.change({ given: { type: "answer", question: this.question.question, ...what } });
      this.session.send(this.given);
    }
  }

  tick() {
    if (this.mayAnswer && this.clock.left <= LAST_MOMENT) this.submit();
  }

  onKey({ key, ctrlKey, altKey, metaKey }) {
    if (/^[1-6]$/.test(key) && !(ctrlKey || altKey || metaKey || isTyping())) this.choose(key - 1);
  }

  // What the host says

  onComing(message) {
    if (message.number === 1) Object.assign(this, { lines: [], marked: 0 });
    Object.assign(this, { phase: "coming", coming: message, mistakes: [] });
    this.clock.set(message.seconds, message.paused);
    if (!message.map) loadWorld(); // only the question itself says whether it shows the world
    const path = this.pictures[message.question];
    if (path) this.nextPicture = Object.assign(new Image(), { src: path });
  }

  onQuestion(question) {
    if (question.question !== this.question.question) {
      const blank = { typed: "", ticked: [], pin: null, given: null };
      Object.assign(this, blank, { counted: false, progress: null }, this.draft(question.question));
    }
    Object.assign(this, { phase: "question", question: { kind: "choose", ...question } });
    this.clock.set(question.seconds, question.paused);
    // Send the answer again after a drop. The host counts only the first that it gets.
    if (this.given && !this.counted) this.session.send(this.given);
  }
}
