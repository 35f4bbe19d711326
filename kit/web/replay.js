// Replays the board's drawing calls on a canvas, and slides each picture to where the board says.

const paths = new Map();

function pathOf(data) {
  if (!paths.has(data)) paths.set(data, new Path2D(data));
  return paths.get(data);
}

// A picture's own transforms lie within `outer`, which is the six numbers of a transform.
function replay(context, calls, outer, alpha) {
  context.setTransform(...outer);
  context.globalAlpha = alpha;
  context.lineCap = context.lineJoin = "round";
  for (const [name, ...given] of calls) {
    if (name === "set") {
      context[given[0]] = given[1];
    } else if (name === "setTransform") {
      context.setTransform(...outer);
      context.transform(...given);
    } else if (given.length && (name === "fill" || name === "stroke")) {
      context[name](pathOf(given[0]));
    } else {
      context[name](...given);
    }
  }
}

// Returns the picture's number, its pose and its squeeze, as `Motion` in scene/motion.py would.
function onTheWay({ picture, back, pose, flight }, progress) {
  const poses = [...flight.poses, pose];
  const along = progress * (poses.length - 1);
  const [start, end] = poses.slice(Math.floor(along));
  const eased = 1 - (1 - (along % 1)) ** 2;
  const between = start.map((value, n) => value + (end[n] - value) * eased);
  if (back === undefined) return [picture, between, 1];
  return [progress < 0.5 ? back : picture, between, Math.max(0.04, Math.abs(1 - 2 * progress))];
}

const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

// Joins the boxes that overlap. A canvas is quicker to clip to one box than to several.
function merged(boxes) {
  const apart = [];
  for (let box of boxes) {
    for (let at; (at = apart.findIndex((other) => overlap(other, box))) >= 0; ) {
      const [other] = apart.splice(at, 1);
      box = box.map((edge, n) => (n < 2 ? Math.min : Math.max)(edge, other[n]));
    }
    apart.push(box);
  }
  return apart;
}

class Replay {
  constructor(canvas) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d");
    this.backdrop = document.createElement("canvas");
    this.stamps = [];
    this.dirty = []; // boxes of pixels to paint again
    this.frame = 0;
  }

  // Takes a "draw" message. A stamp that has not changed comes as its index in the last one.
  show({ start, pictures, stamps, still }) {
    if (start) this.start(start);
    this.pictures.push(...pictures);
    const now = performance.now();
    const before = this.stamps;
    this.stamps = stamps.map((each) => before[each] ?? { ...each, since: now, moves: true });
    const kept = new Set(this.stamps);
    for (const old of before) if (!kept.has(old) && old.box) this.dirty.push(old.box);
    if (still) for (const stamp of this.stamps) stamp.flight = null;
    this.paint(now);
  }

  start({ size, pixels: [width, height], ratio, backdrop }) {
    for (const canvas of [this.canvas, this.backdrop]) Object.assign(canvas, { width, height });
    this.canvas.style.width = `${width / ratio}px`;
    this.canvas.style.height = `${height / ratio}px`;
    this.toPixels = [width / size[0], height / size[1]];
    const [across, down] = this.toPixels;
    replay(this.backdrop.getContext("2d"), backdrop, [across, 0, 0, down, 0, 0], 1);
    this.pictures = [];
    this.stamps = [];
    this.dirty = [[0, 0, width, height]];
  }

  // Gives the stamp its calls, matrix and box at this moment. It has no box before its entrance.
  place(stamp, now) {
    const { flight } = stamp;
    const progress = flight ? ((now - stamp.since) / 1000 - flight.wait) / flight.seconds : 1;
    stamp.moves = progress < 1;
    if (stamp.box) this.dirty.push(stamp.box);
    stamp.box = null;
    if (progress < 0) return;
    const [number, [x, y, scale, angle], squeeze] = stamp.moves
      ? onTheWay(stamp, progress)
      : [stamp.picture, stamp.pose, 1];
    const [[left, top, width, height], calls] = this.pictures[number];
    const [across, down] = this.toPixels;
    const [cos, sin] = [Math.cos, Math.sin].map((of) => scale * of((angle * Math.PI) / 180));
    const [a, b, c, d] = [across * cos * squeeze, down * sin * squeeze, -across * sin, down * cos];
    const matrix = [a, b, c, d, across * x, down * y];
    const corners = [left, left + width].flatMap((u) => [top, top + height].map((v) => [u, v]));
    const xs = corners.map(([u, v]) => a * u + c * v + across * x);
    const ys = corners.map(([u, v]) => b * u + d * v + down * y);
    const box = [
      ...[xs, ys].map((all) => Math.floor(Math.min(...all)) - 2),
      ...[xs, ys].map((all) => Math.ceil(Math.max(...all)) + 2),
    ];
    Object.assign(stamp, { calls, matrix, box });
    this.dirty.push(box);
  }

  paint(now) {
    for (const stamp of this.stamps) if (stamp.moves) this.place(stamp, now);
    const { context, dirty } = this;
    this.dirty = [];
    for (const patch of merged(dirty)) {
      const [left, top, right, bottom] = patch;
      context.save();
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
      context.drawImage(this.backdrop, 0, 0);
      for (const { box, calls, matrix, alpha } of this.stamps) {
        if (box && overlap(box, patch)) replay(context, calls, matrix, alpha);
      }
      context.restore();
    }
    cancelAnimationFrame(this.frame);
    if (!this.stamps.some((stamp) => stamp.moves)) return;
    this.frame = requestAnimationFrame(() => this.paint(performance.now()));
  }
}
