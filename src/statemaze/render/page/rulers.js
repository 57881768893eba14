// Draws the row and column numbers, which stay in view along the picture's edges.
camera.onMove(({ origin, zoom, gutter, box }) => {
  if (!replay.axes.length) return;
  const edge = { x: Math.max(gutter.x, origin.x - 8), y: Math.max(gutter.y, origin.y - 8) };
  const parts = [
    `<rect width="${gutter.x}" height="100%"/><rect width="100%" height="${gutter.y}"/>`,
  ];
  replay.axes.forEach(([first, count, unit], axis) => {
    const [along, end] = axis ? ["x", box.width] : ["y", box.height];
    const step = unit * zoom, room = (gutter.x + 4) / step; // A number needs `room` cells.
    const power = 10 ** Math.max(0, Math.floor(Math.log10(room)));
    const every = power * [1, 2, 5, 10].find((times) => times * power >= room);
    const seen = first + Math.max(0, (gutter[along] + 6 - origin[along]) / step - 0.5);
    for (let number = Math.ceil(seen / every) * every; number < first + count; number += every) {
      const place = origin[along] + (number - first + 0.5) * step;
      if (place > end - 8) break;
      const [x, y] = axis ? [place, edge.y - gutter.y / 2] : [edge.x - gutter.x / 2, place];
      parts.push(`<text x="${x}" y="${y + 4}">${number}</text>`);
    }
  });
  byId("rulers").innerHTML = parts.join("");
});
