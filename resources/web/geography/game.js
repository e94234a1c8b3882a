// One pupil's side of Fast Geography: what the host has said, and what the pupil does.

import { Game } from "../classroom/game.js";
import { question } from "../classroom/menu.js";
import { button } from "../kit/parts.js";
import { N_, _ } from "../kit/words.js";
import { results } from "./results.js";
import { round } from "./round.js";
import { RULES } from "./words.js";

const UNREAD = 350; // milliseconds in which a tap on a new ballot was meant for the one before

export class Geography extends Game {
  constructor(session) {
    super(session);
    Object.assign(this, { id: "geography", name: N_("Fast Geography"), rules: RULES });
    this.round = this.scores = {};
    this.handlers = {
      setup: () => {
        this.enter("lobby");
        this.takeScores({ players: [] });
      },
      round: (message) => this.onRound(message),
      clock: ({ seconds, paused }) => this.clock.set(seconds, paused),
      hurry: ({ seconds }) => {
        this.clock.set(seconds, this.clock.paused);
        this.hurrying = true;
      },
      progress: (message) => (this.progress = message),
      scores: (message) => this.onScores(message),
      standings: ({ scores }) => this.takeScores(scores),
      sheet: ({ player, marks }) => (this.sheets[player] = marks),
      ballots: ({ ballots }) => this.takeBallots(ballots),
      totals: ({ players }) => {
        this.enter("totals");
        this.lines = players;
      },
    };
  }

  /** A pupil who is cut off writes on until her own clock has run out. */
  get mayWrite() {
    return !this.finished && this.clock.left > 0;
  }

  get toDecide() {
    return (this.ballots ?? []).filter(({ vote }) => vote === undefined);
  }

  scene(page) {
    return this.phase === "round" ? round(this, page) : results(this, page);
  }

  /** Either of two players can end the match. */
  menuButton(page) {
    const { session, phase, lines, progress } = this;
    if (!["round", "results"].includes(phase) || session.reconnecting) return null;
    const here = session.members.filter(({ watching, away }) => !watching && !away);
    const writing = Object.keys(progress?.filled ?? {}).filter((player) => progress.filled[player]);
    const inMatch = new Set([...[...here, ...lines].map(({ player }) => player), ...writing]);
    const words = phase === "round" && _("This round will not be counted.");
    const end = () => session.send({ type: "end" });
    const ask = question(_("End the match?"), words, _("End match"), end);
    return inMatch.size <= 2 && button(_("End match"), () => page.open(ask));
  }

  totalsNote() {
    const { letters } = this.scores;
    if (!letters) return _("No round was finished.");
    return _("Letters: {letters}", { letters: [...letters].slice(-26).join(" ") });
  }

  // What the pupil does

  write(category, text) {
    if (this.mayWrite) {
      this.answers[category] = text;
      this.keepSheet();
    }
  }

  finish() {
    this.finished = true;
    this.keepSheet();
    this.handIn();
  }

  keepSheet() {
    const { answers, finished } = this;
    this.unsent = true;
    this.keepDraft(this.roundId, { answers, finished });
    this.session.sendOnReturn(this.roundId, this.lateSheet());
  }

  lateSheet() {
    const { round: number, match } = this.round;
    return { type: "answers", answers: this.answers, done: true, round: number, match };
  }

  tick() {
    this.handIn();
  }

  handIn() {
    if (this.unsent && this.phase === "round") {
      this.unsent = false;
      const { answers, finished: done } = this;
      this.session.send({ type: "answers", answers, done, round: this.round.round });
    }
  }

  /** Ask for this player's sheet, now and whenever its marks change. */
  lookAt(player) {
    this.looking = player;
    this.session.send({ type: "look", players: player ? [player] : [] });
  }

  appeal(category, on) {
    this.session.send({ type: "appeal", round: this.scores.round, category, on });
  }

  vote(answer, yes) {
    this.session.send({ type: "vote", round: this.scores.round, answer, yes });
    this.takeBallots(this.ballots?.filter((ballot) => ballot.answer !== answer));
  }

  /** Vote on the ballot that is on show, unless it has only just come under the finger. */
  decide(answer, yes) {
    if (performance.now() - this.askedAt > UNREAD) this.vote(answer, yes);
  }

  // What the host says

  /** Answer the end of a round with the whole sheet, of which the host may lack a part. */
  enter(phase) {
    if (this.phase === "round") this.session.send(this.lateSheet());
    this.phase = phase;
    this.clock.set(0);
  }

  onRound(message) {
    const id = `${message.match} ${message.round}`;
    if (this.phase !== "round" || id !== this.roundId) {
      this.enter("round");
      this.progress = { filled: {}, finished: [] };
    }
    if (message.round === 1) this.takeScores({ players: [] });
    // After a drop or a reload, what was typed here is newer than what the host has.
    const draft = message.done ? null : this.draft(id);
    this.answers = { ...message.answers, ...draft?.answers };
    this.finished = Boolean(message.done || draft?.finished);
    Object.assign(this, { round: message, roundId: id, hurrying: false });
    this.clock.set(message.seconds, message.paused);
    this.keepSheet();
  }

  onScores(scores) {
    if (this.phase !== "results" || scores.round !== this.scores.round) {
      Object.assign(this, { sheets: {}, ballots: null, looking: "" });
    }
    this.enter("results");
    this.takeScores(scores);
  }

  /** Keep the ballot that is on show first, so that it does not change while it is read. */
  takeBallots(ballots = []) {
    const shown = this.toDecide[0]?.answer;
    this.ballots = ballots.sort((one, other) => (other.answer === shown) - (one.answer === shown));
    if (this.toDecide[0]?.answer !== shown) this.askedAt = performance.now();
  }

  takeScores(scores) {
    Object.assign(this, { scores, lines: scores.players });
  }
}
