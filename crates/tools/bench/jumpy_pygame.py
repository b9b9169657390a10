"""jumpy_part4's work, done with pygame-ce: `jumpy_pygame.py REPLAY FRAMES`."""

import math
import sys
import tomllib
from dataclasses import dataclass

import pygame

WIDTH, HEIGHT, STRIP, SIZE = 320, 480, 44, 30
PLATFORMS = [
    pygame.Rect(0, 450, 320, 30),
    pygame.Rect(110, 360, 100, 15),
    pygame.Rect(38, 240, 60, 15),
    pygame.Rect(208, 200, 80, 10),
    pygame.Rect(160, 100, 50, 10),
]


@dataclass
class Player:
    x: float = WIDTH / 2
    y: float = HEIGHT / 2
    vx: float = 0
    vy: float = 0
    touching: bool = False

    def rect(self) -> pygame.Rect:
        return pygame.Rect(self.x - SIZE / 2, math.ceil(self.y) - SIZE, SIZE, SIZE)

    def update(self, held: set[str], pressed: set[str]) -> None:
        if "space" in pressed and self.touching:
            self.vy = -22
        push = 0.6 if "right" in held else -0.6 if "left" in held else 0
        self.vx += push - self.vx * 0.06
        self.vy += 2
        before = self.rect()
        self.x += self.vx
        self.y += self.vy
        if before.left > WIDTH:
            self.x = -SIZE / 2
        elif before.right < 0:
            self.x = WIDTH + SIZE / 2
        hit = self.rect().collidelist(PLATFORMS)
        self.touching = hit >= 0
        if self.touching and self.vy > 0:
            self.y, self.vy = PLATFORMS[hit].top, 0


def main() -> None:
    with open(sys.argv[1], "rb") as file:
        changes = {e["frame"]: set(e["keys"]) for e in tomllib.load(file)["events"]}
    # Only the parts that it needs: `pygame.init()` would open the sound device too.
    pygame.display.init()
    pygame.font.init()
    screen = pygame.display.set_mode((WIDTH, HEIGHT + STRIP))
    keys = "Left, Right move   Space jump\nTab lab   P pause   R restart   Esc quit"
    strip = pygame.font.Font(None, 22).render(keys, True, "white")
    clock = pygame.time.Clock()
    player = Player()
    held: set[str] = set()

    for frame in range(1, int(sys.argv[2]) + 1):
        if frame > 1:
            clock.tick(60)
        pygame.event.get()
        if player.rect().top > HEIGHT:
            player = Player()
        before, held = held, changes.get(frame, held)
        player.update(held, held - before)
        screen.fill("black")
        for platform in PLATFORMS:
            screen.fill("green", platform)
        screen.fill("yellow", player.rect())
        screen.blit(strip, (8, HEIGHT + 4))
        pygame.display.flip()


if __name__ == "__main__":
    main()
