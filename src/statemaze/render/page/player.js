// Shows one frame at a time, and takes the reader's commands.
const EVENT_MILLISECONDS = 900, QUIET_MILLISECONDS = 300;
const RECENT = 40; // The trail turns paler after this many frames.
const PAN = 80, ZOOM = 1.5; // One key press pans and zooms by this much.

const { captions, events, commands, tracks } = replay;
const last = captions.length - 1;
const timed = [...document.querySelectorAll("[data-toggles]")].map((element) => ({
  element,
  toggles: element.dataset.toggles.split(" ").filter(Boolean).map(Number),
}));
const moving = [...stage.querySelectorAll("[data-track]")].map((element) => ({
  element,
  track: tracks[element.dataset.track],
  figure: element.querySelector(".figure"),
  pointer: element.querySelector(".pointer"),
}));
const leader = moving.find(({ element }) => ["player", "spark"].includes(element.dataset.kind));
let frame = 0;
let timer = null;

const keyframeOf = (track, when = frame) => track.findLast(([at]) => at <= when);
const isQuiet = () => events.length > 0 && !events.includes(frame);
const interval = () =>
  (isQuiet() ? QUIET_MILLISECONDS : EVENT_MILLISECONDS) / Number(byId("speed")?.value ?? 1);

function show(wanted) {
  const previous = frame;
  frame = Math.max(0, Math.min(last, wanted));
  // Only a single step glides: a jump has no path to follow.
  const glides = Math.abs(frame - previous) === 1;
  const glide = events.length ? QUIET_MILLISECONDS : 0.6 * EVENT_MILLISECONDS;
  stage.classList.toggle("gliding", glides);
  stage.style.setProperty("--glide", `${glide / Number(byId("speed")?.value ?? 1)}ms`);
  for (const { element, toggles } of timed) {
    element.classList.toggle("hidden", toggles.findLastIndex((at) => at <= frame) % 2 !== 0);
    if (leader) element.classList.toggle("old", frame < last && toggles[0] < frame - RECENT);
  }
  for (const { element, track, figure, pointer } of moving) {
    const [, x, y, angle, aside] = keyframeOf(track), [, oldX, oldY] = keyframeOf(track, previous);
    element.classList.toggle("leaping", Math.hypot(x - oldX, y - oldY) > (replay.stride ?? Infinity));
    element.style.display = x === null ? "none" : "";
    if (x === null) continue;
    element.style.transform = `translate(${x}px, ${y}px)`;
    if (figure) figure.style.transform = `translateX(${aside}px)`;
    if (pointer) pointer.style.transform = angle === null ? "scale(0)" : `rotate(${angle}deg)`;
  }
  markCommand();
  pointAgain();
  const [, x, y] = leader ? keyframeOf(leader.track) : [];
  camera.track(leader && { x, y }, frame > 0 && frame < last, glides);
  if (!last) return;
  byId("caption").textContent = captions[frame];
  byId("counter").textContent = `${frame} / ${last}`;
  byId("scrubber").value = frame;
  for (const id of ["back", "earlier"]) byId(id)?.setAttribute("aria-disabled", frame === 0);
  for (const id of ["forward", "later"]) byId(id)?.setAttribute("aria-disabled", frame === last);
}

function markCommand() {
  const tape = byId("tape"), command = tape?.children[commands[frame]];
  tape?.querySelector("[aria-current]")?.removeAttribute("aria-current");
  command?.setAttribute("aria-current", "step");
  tape?.scrollTo(0, command ? command.offsetTop - 2 * command.offsetHeight : 0);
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

// A control that could do nothing is removed, together with its keys.
const idle = { playing: !last, events: events.length < 2, following: !leader || !last };
for (const name of Object.keys(idle).filter((name) => idle[name])) {
  for (const element of document.querySelectorAll(`.${name}`)) element.remove();
}
// Each row holds a control, its keys, and what they do.
const ACTIONS = [
  ["back", ["arrowleft"], () => go(frame - 1)],
  ["forward", ["arrowright"], () => go(frame + 1)],
  ["earlier", ["p"], () => go(events.findLast((at) => at < frame) ?? 0)],
  ["later", ["n"], () => go(events.find((at) => at > frame) ?? last)],
  ["play", [" "], togglePlay],
  ["scrubber", ["home"], () => go(0)],
  ["scrubber", ["end"], () => go(last)],
  ["zoom-in", ["+", "="], () => camera.zoomBy(ZOOM)],
  ["zoom-out", ["-", "_"], () => camera.zoomBy(1 / ZOOM)],
  ["fit", ["0"], camera.fit],
  ["follow", ["f"], camera.toggleFollow],
  ["stage", ["shift+arrowleft"], () => camera.pan(-PAN, 0)],
  ["stage", ["shift+arrowright"], () => camera.pan(PAN, 0)],
  ["stage", ["shift+arrowup"], () => camera.pan(0, -PAN)],
  ["stage", ["shift+arrowdown"], () => camera.pan(0, PAN)],
].filter(([id]) => byId(id));

for (const [id, , action] of ACTIONS.filter(([id]) => byId(id).matches("button"))) {
  byId(id).addEventListener("click", (event) => {
    // After a mouse click the button gives up the focus, or Space would press it again.
    if (event.detail) event.currentTarget.blur();
    action();
  });
}
document.addEventListener("keydown", (event) => {
  const name = event.key.toLowerCase();
  const key = event.shiftKey && name.startsWith("arrow") ? `shift+${name}` : name;
  const [, , action] = ACTIONS.find(([, keys]) => keys.includes(key)) ?? [];
  const isOwn = key === " " && event.target.matches("button");
  if (!action || isOwn || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});
if (last) {
  byId("counter").style.minWidth = `${2 * `${last}`.length + 2}ch`;
  byId("scrubber").addEventListener("input", (event) => go(Number(event.target.value)));
}
show(0);
