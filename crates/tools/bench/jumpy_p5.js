// jumpy_part4's work, done with p5.js. It plays the keys that it is given.

const [WIDTH, HEIGHT, STRIP, SIZE] = [320, 480, 44, 30];
const PLATFORMS = [
  [0, 450, 320, 30],
  [110, 360, 100, 15],
  [38, 240, 60, 15],
  [208, 200, 80, 10],
  [160, 100, 50, 10],
];

class Player {
  x = WIDTH / 2;
  y = HEIGHT / 2;
  vx = 0;
  vy = 0;
  touching = false;

  corner() {
    return { left: Math.trunc(this.x - SIZE / 2), top: Math.ceil(this.y) - SIZE };
  }

  /**
   * @param {string[]} held
   * @param {string[]} before
   */
  update(held, before) {
    if (held.includes("space") && !before.includes("space") && this.touching) this.vy = -22;
    const push = held.includes("right") ? 0.6 : held.includes("left") ? -0.6 : 0;
    this.vx += push - this.vx * 0.06;
    this.vy += 2;
    const leftBefore = this.corner().left;
    this.x += this.vx;
    this.y += this.vy;
    if (leftBefore > WIDTH) this.x = -SIZE / 2;
    else if (leftBefore + SIZE < 0) this.x = WIDTH + SIZE / 2;

    const { left, top } = this.corner();
    const hit = PLATFORMS.find(
      ([x, y, w, h]) => left < x + w && x < left + SIZE && top < y + h && y < top + SIZE,
    );
    this.touching = hit !== undefined;
    if (hit && this.vy > 0) [this.y, this.vy] = [hit[1], 0];
  }
}

/**
 * @param {import("p5").default} p
 * @param {{frame: number, keys: string[]}[]} events
 */
export function jumpy(p, events) {
  const changes = new Map(events.map(({ frame, keys }) => [frame, keys]));
  let player = new Player();
  /** @type {string[]} */
  let held = [];

  p.setup = () => {
    p.createCanvas(WIDTH, HEIGHT + STRIP);
    p.noStroke();
    // The keys are written once, and then left alone.
    p.background(22, 25, 34);
    p.fill(255);
    p.textSize(14);
    p.text("← → move   Space jump\nTab lab   P pause   R restart", 8, HEIGHT + 18);
  };

  p.draw = () => {
    if (player.corner().top > HEIGHT) player = new Player();
    const before = held;
    held = changes.get(p.frameCount) ?? held;
    player.update(held, before);

    p.fill(0);
    p.rect(0, 0, WIDTH, HEIGHT);
    p.fill(0, 255, 0);
    for (const [x, y, w, h] of PLATFORMS) p.rect(x, y, w, h);
    p.fill(255, 255, 0);
    p.rect(player.corner().left, player.corner().top, SIZE, SIZE);
  };
}
