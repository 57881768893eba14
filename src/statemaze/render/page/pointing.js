// A thing that is pointed at, touched or focused says what it is, and its partners light up.
const pointAgain = (() => {
  const NAMED = "#world [aria-label], li[data-tags]";
  const tip = byId("tip");
  const tagsOf = (element) => element?.dataset.tags?.split(" ") ?? [];
  const tagged = [...document.querySelectorAll("[data-tags]")];
  let current = null;

  // Our own tip replaces each title, which a browser shows late, and never on focus or touch.
  for (const title of stage.querySelectorAll("title")) {
    const mark = title.parentElement;
    mark.setAttribute("role", "img");
    mark.setAttribute("aria-label", title.textContent);
    mark.tabIndex = mark.matches("[data-tags], [data-kind=label], :has(.sm-main)") ? 0 : -1;
    title.remove();
  }

  function placeTip() {
    tip.hidden = !current?.hasAttribute("aria-label");
    if (tip.hidden) return;
    tip.textContent = current.getAttribute("aria-label");
    tip.style.left = 0; // At the left edge, the tip is measured at its full width.
    const box = current.getBoundingClientRect(), { width, height } = tip.getBoundingClientRect();
    const left = Math.max(8, Math.min(box.x + (box.width - width) / 2, innerWidth - width - 8));
    const above = box.y - height - 10, below = box.bottom + 10;
    const partners = [...stage.querySelectorAll(".partner:not(.hidden)")];
    const covered = (top) => partners.map((each) => each.getBoundingClientRect()).filter(
      (each) => each.right > left && each.x < left + width && each.bottom > top && each.y < top + height,
    ).length;
    tip.style.left = `${left}px`;
    tip.style.top = `${above > 2 && covered(above) <= covered(below) ? above : below}px`;
  }

  function pointAt(element) {
    if (element === current) return;
    current = element;
    const tags = new Set(tagsOf(element));
    for (const each of tagged) {
      each.classList.toggle("partner", tagsOf(each).some((tag) => tags.has(tag)));
    }
    document.body.classList.toggle("pointing", tags.size > 0);
    placeTip();
  }

  document.addEventListener("pointerover", (event) => pointAt(event.target.closest(NAMED)));
  document.addEventListener("focusout", () => pointAt(null));
  document.addEventListener("focusin", ({ target }) => {
    const box = target.getBoundingClientRect();
    if (target.matches("#world :focus-visible")) {
      camera.reveal({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
    }
    pointAt(target.closest(NAMED));
  });
  addEventListener("scroll", placeTip);
  camera.onMove(placeTip);
  // The player calls this after each step, since a step may move or hide the thing pointed at.
  return () => (current?.checkVisibility({ visibilityProperty: true }) ? placeTip() : pointAt(null));
})();
