"use strict";

const STEP_MILLISECONDS = 900;
const byId = (id) => document.getElementById(id);
const { captions, tracks } = JSON.parse(byId("frames").textContent);
const stage = byId("stage");
const timed = [...stage.querySelectorAll("[data-since]")];
const moving = [...stage.querySelectorAll("[data-track]")];
const last = captions.length - 1;
let frame = 0;
let timer = null;

const interval = () => STEP_MILLISECONDS / Number(byId("speed").value);

function show(wanted) {
  const previous = frame;
  frame = Math.max(0, Math.min(last, wanted));
  // Only a single step glides: a jump has no path to follow.
  stage.classList.toggle("gliding", Math.abs(frame - previous) === 1);
  stage.style.setProperty("--glide", `${0.6 * interval()}ms`);
  for (const element of timed) {
    const { since, until = Infinity } = element.dataset;
    element.classList.toggle("hidden", frame < Number(since) || frame >= Number(until));
  }
  for (const element of moving) {
    const [, x, y, angle] = tracks[element.dataset.track].findLast(([at]) => at <= frame);
    element.style.display = x === undefined ? "none" : "";
    if (x !== undefined) element.style.transform = `translate(${x}px, ${y}px) rotate(${angle}deg)`;
  }
  byId("caption").textContent = captions[frame];
  byId("counter").textContent = `${frame} / ${last}`;
  byId("scrubber").value = frame;
  byId("back").setAttribute("aria-disabled", frame === 0);
  byId("forward").setAttribute("aria-disabled", frame === last);
}

function pause() {
  clearTimeout(timer);
  timer = null;
  byId("play").textContent = "Play";
}

function advance() {
  show(frame + 1);
  if (frame === last) pause();
  else timer = setTimeout(advance, interval());
}

function togglePlay() {
  if (timer !== null) return pause();
  byId("play").textContent = "Pause";
  if (frame < last) return advance();
  show(0);
  timer = setTimeout(advance, interval());
}

function go(wanted) {
  pause();
  show(wanted);
}

const KEYS = {
  ArrowLeft: () => go(frame - 1),
  ArrowRight: () => go(frame + 1),
  Home: () => go(0),
  End: () => go(last),
  " ": togglePlay,
};

document.addEventListener("keydown", (event) => {
  const ownKey = event.target.matches(event.key === " " ? "button, select" : "select");
  if (!KEYS[event.key] || ownKey || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  KEYS[event.key]();
});
byId("back").addEventListener("click", KEYS.ArrowLeft);
byId("forward").addEventListener("click", KEYS.ArrowRight);
byId("play").addEventListener("click", togglePlay);
byId("scrubber").addEventListener("input", (event) => go(Number(event.target.value)));
show(0);
