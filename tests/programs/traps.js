const solution = (n, start, end, roads, traps) => {
  console.log("rooms:", n);
  const bit = Array(n + 1).fill(0);
  traps.forEach((room, i) => (bit[room] = 1 << i));
  const touching = bit.map((_, room) => roads.filter(([a, b]) => a === room || b === room));
  const done = new Uint8Array((n + 1) << 10);
  const due = new Map([[0, [start << 10]]]);
  for (;;) {
    const time = Math.min(...due.keys());
    for (const state of due.get(time)) {
      const room = state >> 10, mask = state & 1023;
      if (room === end) return time;
      if (done[state]) continue;
      done[state] = 1;
      for (const [a, b, cost] of touching[room]) {
        const to = !(mask & bit[a]) === !(mask & bit[b]) ? b : a;
        if (to === room) continue;
        if (!due.has(time + cost)) due.set(time + cost, []);
        due.get(time + cost).push((to << 10) | (mask ^ bit[to]));
      }
    }
    due.delete(time);
  }
};
