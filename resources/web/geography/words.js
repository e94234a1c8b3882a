// The rules, the categories, and the reasons for marks, in words.

import { h } from "../kit/dom.js";
import { icon } from "../kit/parts.js";
import { N_, _, ngettext } from "../kit/words.js";

export const RULES = [
  N_("Everybody gets the same letter. Before the time is up, write a name, a city, a country, a river, a mountain, a plant, an animal and a thing that begin with it. Enter takes you to the next box."),
  N_("A right answer gets 10 points, or 5 if somebody else has it too. A wrong or empty one gets 0. Play as many rounds as you like: the highest total wins."),
  N_("A name, plant, animal or thing counts even if our lists lack it, but only once on your sheet. Nonsense, rude words and words that are something else get 0."),
  N_("Is a 0 unfair? Press Appeal, and the others vote on it. With more than six players, the host decides instead. You can challenge another's word under “Everyone”."),
];

const CATEGORIES = {
  name: N_("Name"),
  city: N_("City"),
  country: N_("Country"),
  river: N_("River"),
  mountain: N_("Mountain"),
  plant: N_("Plant"),
  animal: N_("Animal"),
  thing: N_("Thing"),
};
const PLACES = ["city", "country", "river", "mountain"];
const OBJECTIONS = {
  "mash": N_("That is not a word"),
  "give-up": N_("That is not an answer"),
  "rude": N_("A rude word"),
  "refused": N_("The host has refused it before"),
  "other-kind": N_("That is something else"),
  "repeated": N_("The same word twice on a sheet"),
};
const KNOWN_AS = {
  name: N_("Known as a name"),
  city: N_("Known as a city"),
  country: N_("Known as a country"),
  river: N_("Known as a river"),
  mountain: N_("Known as a mountain"),
  plant: N_("Known as a plant"),
  animal: N_("Known as an animal"),
  thing: N_("Known as a thing"),
  continent: N_("Known as a continent"),
  region: N_("Known as a region"),
  island: N_("Known as an island"),
  water: N_("Known as a lake or sea"),
};
// A pupil may take these for the Latin P, C, B, H, Y, X and S, and for the digit 3.
const IN_LATIN = { Р: "R", С: "S", В: "V", Н: "N", У: "U", Х: "H", Ѕ: "Dz", З: "Z" };

export function soundOf(letter) {
  return letter in IN_LATIN && _("Latin: {letter}", { letter: IN_LATIN[letter] });
}

/** A teacher's own category goes by its name. */
export function categoryName(category) {
  return Object.keys(CATEGORIES).includes(category) ? _(CATEGORIES[category]) : category;
}

export function categoryIcon(category) {
  return icon(Object.keys(CATEGORIES).includes(category) ? category : "own-questions");
}

export function categoryLabel(category) {
  return [categoryIcon(category), h("span", categoryName(category))];
}

export function reasonFor(mark, letter) {
  if (mark.points) return [howCommon(mark), takenFor(mark)].filter(Boolean).join(" · ");
  if (mark.reason === "wrong-letter") return _("Does not begin with {letter}", { letter });
  if (mark.reason === "too-short") return _("Too short");
  if (mark.reason !== "close" && mark.reason !== "unknown" && !mark.objection) {
    return mark.reason === "refused" ? _("Not accepted") : "";
  }
  const why = mark.reason === "close"
    ? _("Did you mean {name}?", { name: mark.name ?? "" }) : objectionTo(mark);
  return mark.undecided ? `${why} · ${_("Not decided yet")}` : why;
}

export function ballotNote(ballot) {
  if (ballot.suggestion) return _("Almost {name}", { name: ballot.suggestion });
  if (ballot.doubtful || ballot.objection) return objectionTo(ballot);
  if (ballot.challenged) return _("Challenged");
  return ballot.on_honour ? _("On honour") : _("Counts, but is hidden");
}

function objectionTo({ known_as: knownAs, objection, category }) {
  const words = KNOWN_AS[knownAs] ?? OBJECTIONS[objection];
  if (words) return _(words);
  return PLACES.includes(category) ? _("Not in the atlas") : _("Not on the list");
}

function howCommon({ same_count: count, same, reason }) {
  if (count > 2) return ngettext("{count} other has it too", "{count} others have it too", count);
  if (count) {
    return ngettext("{names} has it too", "{names} have it too", count, { names: same.join(", ") });
  }
  return reason === "only" ? _("The only right answer") : _("Nobody else has it");
}

function takenFor({ on_honour: onHonour, doubtful, name, country }) {
  if (onHonour) return _("On honour");
  if (doubtful) return _("Accepted");
  if (name && country) return `${name}, ${country}`;
  return name ? _("Counted as {name}", { name }) : country;
}
