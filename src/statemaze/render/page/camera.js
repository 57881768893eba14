// Decides which part of the drawing is in view, by zooming, panning and following.
const camera = (() => {
  // Fitting zooms in to MOST_FITTED at most, and the reader to MOST. EDGE is a margin in pixels.
  const MOST_FITTED = 1.6, MOST = 4, EDGE = 14;
  const [left, top, width, height] = replay.view;
  const digits = Math.max(0, ...replay.axes.map(([first, count]) => `${first + count}`.length));
  const gutter = digits ? { x: 8 + 8 * digits, y: 20 } : { x: 0, y: 0 }; // The rulers go here.
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const listeners = [];
  const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

  // The reader can choose "whole", "follow" or "free". Until then the camera shows the whole
  // drawing, or follows the player while the whole would be too small to watch.
  let mode = "auto";
  let leader = { x: left + width / 2, y: top + height / 2 };
  let isPlaying = false;
  let wanted = { ...leader, zoom: 1 }; // x and y are the middle. zoom is pixels per unit.
  let shown = null;
  let animation = 0;

  function room() {
    const edge = digits ? EDGE : 0, box = stage.getBoundingClientRect();
    const x = gutter.x + edge, y = gutter.y + edge;
    const across = Math.max(box.width - x - edge, 1), down = Math.max(box.height - y - edge, 1);
    return { across, down, x: x + across / 2, y: y + down / 2, box };
  }
  const fitted = () => Math.min(room().across / width, room().down / height, MOST_FITTED);
  const isFollowing = () =>
    mode === "follow" ||
    (mode === "auto" && fitted() < (isPlaying ? replay.zooms.playing : replay.zooms.overview));

  function aim(glides) {
    const { across, down } = room();
    let { x, y, zoom } = wanted;
    if (mode === "auto" || mode === "whole") zoom = isFollowing() ? replay.zooms.following : 0;
    zoom = clamp(zoom, fitted(), MOST);
    const along = (middle, lead, start, length, span) => {
      if (span >= length) return start + length / 2;
      const slack = zoom === wanted.zoom ? span / 6 : 0; // Small moves leave the view still.
      if (isFollowing()) middle = clamp(middle, lead - slack, lead + slack);
      return clamp(middle, start + span / 2, start + length - span / 2);
    };
    x = along(x, leader.x, left, width, across / zoom);
    y = along(y, leader.y, top, height, down / zoom);
    wanted = { x, y, zoom };
    stage.classList.toggle("whole", zoom === fitted());
    byId("follow")?.setAttribute("aria-pressed", isFollowing());
    byId("fit").setAttribute("aria-disabled", zoom === fitted());
    byId("zoom-out").setAttribute("aria-disabled", zoom === fitted());
    byId("zoom-in").setAttribute("aria-disabled", zoom === MOST);
    approach(glides && !calm.matches ? 0.18 : 1);
  }

  function approach(share) {
    cancelAnimationFrame(animation);
    const before = shown ?? wanted;
    const gap = Math.hypot(wanted.x - before.x, wanted.y - before.y) * wanted.zoom;
    const arrives = share === 1 || (gap < 1 && Math.abs(wanted.zoom / before.zoom - 1) < 0.01);
    const mixed = (key) => before[key] + share * (wanted[key] - before[key]);
    shown = arrives ? wanted : { x: mixed("x"), y: mixed("y"), zoom: mixed("zoom") };
    if (!arrives) animation = requestAnimationFrame(() => approach(share));
    const { x, y, box } = room(), { zoom } = shown;
    const origin = { x: x - shown.x * zoom, y: y - shown.y * zoom };
    byId("world").setAttribute("transform", `translate(${origin.x} ${origin.y}) scale(${zoom})`);
    byId("world").style.setProperty("--zoom", zoom);
    for (const listener of listeners) listener({ origin, zoom, gutter, box });
  }

  function pan(right, down) {
    if (wanted.zoom === fitted()) return;
    mode = "free";
    wanted = { ...wanted, x: wanted.x + right / wanted.zoom, y: wanted.y + down / wanted.zoom };
    aim(false);
  }

  // The point under the pointer stays where it is.
  function zoomBy(factor, pointer) {
    const { x, y, box } = room(), zoom = clamp(wanted.zoom * factor, fitted(), MOST);
    const shift = pointer ? 1 / wanted.zoom - 1 / zoom : 0;
    mode = isFollowing() && !pointer ? "follow" : "free";
    wanted = {
      x: wanted.x + shift * ((pointer?.x ?? 0) - box.x - x),
      y: wanted.y + shift * ((pointer?.y ?? 0) - box.y - y),
      zoom,
    };
    aim(false);
  }

  function fit() {
    mode = "whole";
    aim(true);
  }

  function toggleFollow() {
    mode = isFollowing() ? "free" : "follow";
    if (mode === "follow" && wanted.zoom === fitted()) {
      wanted = { ...leader, zoom: Math.max(replay.zooms.following, 1.5 * wanted.zoom) };
    }
    aim(true);
  }

  function track(point, playing, glides) {
    leader = point ?? leader;
    isPlaying = playing && point !== undefined;
    aim(glides);
  }

  const touches = new Map();
  function grip() {
    const [one, other = one] = touches.values();
    const spread = Math.hypot(one.x - other.x, one.y - other.y);
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread };
  }
  stage.addEventListener("pointerdown", (event) => {
    if (event.button === 0) touches.set(event.pointerId, event);
  });
  addEventListener("pointermove", (event) => {
    if (!touches.has(event.pointerId)) return;
    const before = grip();
    touches.set(event.pointerId, event);
    const after = grip();
    if (before.spread) zoomBy(after.spread / before.spread, before);
    if (before.x !== after.x || before.y !== after.y) pan(before.x - after.x, before.y - after.y);
  });
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, (event) => touches.delete(event.pointerId));
  }
  stage.addEventListener("wheel", (event) => {
    event.preventDefault();
    // A pinch on a touchpad arrives as a slow turn of the wheel with Ctrl held.
    const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
    zoomBy(2 ** (-clamp(pixels, -150, 150) / 300), event);
  }, { passive: false });

  // The browser's own zoom shrinks the window. The picture keeps its pixels, and so grows.
  let density = devicePixelRatio;
  new ResizeObserver(() => {
    if (devicePixelRatio > density && !isFollowing()) mode = "free";
    density = devicePixelRatio;
    aim(false);
  }).observe(stage);

  // Brings a point of the window into view, as for a thing that gets the focus.
  function reveal(point) {
    const { x, y, across, down, box } = room();
    const right = point.x - box.x - x, below = point.y - box.y - y;
    if (Math.abs(right) > across / 2 || Math.abs(below) > down / 2) pan(right, below);
  }

  const onMove = (listener) => listeners.push(listener);
  return { pan, zoomBy, fit, toggleFollow, track, reveal, onMove };
})();
