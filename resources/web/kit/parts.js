// What all scenes are made of.

import { h } from "./dom.js";

const GLYPHS = {
  check: "M5 13l5 5 9-11", cross: "M6 6l12 12M18 6L6 18",
  plus: "M4 12h16M12 4v16", minus: "M4 12h16",
};
const EXTRA_LETTERS = { mk: "ѓжѕљњќчџш", de: "äöüß" };

export function icon(name, size = "") {
  return h("img.icon", { class: size, src: `art/icons/${name}.webp`, alt: "" });
}

/** Give a `label`, for screen readers, only if no text beside it says the same. */
export function glyph(name, label) {
  const about = label ? { "role": "img", "aria-label": label } : { "aria-hidden": true };
  return h("svg.glyph", { class: name, viewBox: "0 0 24 24", ...about },
    h("path", { d: GLYPHS[name] }));
}

/** Without an action it cannot be pressed. */
export function button(label, onclick, look = "", more = {}) {
  return h("button", { type: "button", class: look, onclick, disabled: !onclick, ...more }, label);
}

export function tabs(labels, chosen, turn) {
  return h(".tabs", Object.entries(labels).map(([key, label]) =>
    button(label, () => turn(key), "", { "aria-pressed": key === chosen })));
}

export function note(words, look) {
  return h("p.note", { class: look }, words);
}

export function form(look, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit(event.target);
  };
  return h("form", { class: look, novalidate: true, onsubmit }, ...children);
}

export function field(id, label, properties) {
  const unhelped = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  return h(".field", { key: id },
    h("label", { for: id }, label),
    h("input", { id, type: "text", ...unhelped, ...properties }));
}

/** Keys for the letters that a computer's keyboard may lack. They write where the cursor is. */
export function letterKeys(language) {
  function put(letter, sheet) {
    const fields = [...sheet.querySelectorAll("input")];
    const line = fields.find((each) => each === document.activeElement)
      ?? fields.find((each) => !each.value) ?? fields[0];
    const capital = line.selectionStart === 0 && letter !== "ß";
    if (line.readOnly || line.value.length >= line.maxLength) return;
    line.focus();
    line.setRangeText(
      capital ? letter.toUpperCase() : letter, line.selectionStart, line.selectionEnd, "end");
    line.dispatchEvent(new Event("input"));
  }

  const keepCursor = { tabindex: -1, onmousedown: (event) => event.preventDefault() };
  return h(".keys", [...EXTRA_LETTERS[language] ?? ""].map((letter) =>
    button(letter, (event) => put(letter, event.target.form), "", keepCursor)));
}

/** A dark panel with one picture and a few words. */
export function banner(picture, title, ...lines) {
  return h("section.deep.banner",
    h("", h("h2", title), lines.map((line) => line && h("p", line))),
    icon(picture, "large"));
}
