// A phone's keyboard covers the page without making it smaller. So the page fits itself into what
// is left, and scrolls inside: the field, the letter and the clock then stay in sight.

const LOW = 440; // pixels, under which the page leaves out its top bar

export function followKeyboard() {
  window.visualViewport?.addEventListener("resize", showField);
  window.visualViewport?.addEventListener("scroll", fit);
  addEventListener("focusin", showField);
  // If a button took the focus, the top bar would come back and push it from under the finger.
  addEventListener("mousedown", (event) => {
    if (event.target.closest(".typing button")) event.preventDefault();
  });
}

/** Call it after each drawing too, because removing a focused field fires no event. */
export function fit() {
  const [view, root] = [window.visualViewport, document.documentElement];
  if (!view || view.scale > 1.01) return; // one who has zoomed in moves about freely
  root.style.setProperty("--height", `${view.height}px`);
  root.style.setProperty("--top", `${view.offsetTop}px`);
  root.classList.toggle("low", view.height < LOW);
  root.classList.toggle("typing", view.height < LOW && isTyping());
}

function showField() {
  fit();
  if (isTyping()) document.activeElement.parentElement.scrollIntoView({ block: "nearest" });
}

export function isTyping() {
  return document.activeElement instanceof HTMLInputElement && !document.activeElement.readOnly;
}
