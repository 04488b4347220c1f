"""A small game: gather every gem. W, A, S and D walk, and the mouse aims and fires.

F5 saves, F9 loads, and R starts again. Carom plays the rules, which are in cavern.yaml; this file
has the loop, the input and the drawing.
"""

import random
import sys
from dataclasses import dataclass
from pathlib import Path

import carom
import pygame

ZOOM = 2
FLOOR, INK = "#14121c", "#f1f3f5"
KEYS = {pygame.K_w: "w", pygame.K_a: "a", pygame.K_s: "s", pygame.K_d: "d"}

# Each sprite is eight pixels square: a dark colour (:), a light one (#), and white (o).
ART = {
    "rock": ("#343b4f", "#4c566e", "###:#### ###:#### ###:#### :::::::: "
                                   "#######: #######: #######: ::::::::"),
    "crate": ("#7a4a1e", "#c9853f", ":::::::: ::####:: :#:##:#: :##::##: "
                                    ":##::##: :#:##:#: ::####:: ::::::::"),
    "gem": ("#12b886", "#63e6be", "........ ...##... ..#o##.. .#o###:. "
                                  ".####::. ..##::.. ...::... ........"),
    "nest": ("#862e4d", "#f06595", "..::::.. .:####:. :##::##: :#:oo:#: "
                                   ":#:oo:#: :##::##: .:####:. ..::::.."),
    "bat": ("#7048e8", "#b197fc", "........ #..::..# ##::::## ##o::o## "
                                  "#.::::.# ...::... ........ ........"),
    "bolt": ("#ffd43b", "#fff3bf", "........ ........ ........ ...#:... "
                                   "...:#... ........ ........ ........"),
    "hero": ("#1c7ed6", "#74c0fc", "..####.. .######. .#o##o#. .######. "
                                   "..::::.. .::::::. ..:..:.. ..:..:.."),
}


def make_sprite(dark: str, light: str, rows: str, side: int) -> pygame.surface.Surface:
    sprite = pygame.Surface((8, 8), pygame.SRCALPHA)
    for y, row in enumerate(rows.split()):
        for x, mark in enumerate(row):
            if mark != ".":
                sprite.set_at((x, y), pygame.Color({":": dark, "#": light, "o": INK}[mark]))
    return pygame.transform.scale(sprite, (side, side))


@dataclass
class Spark:
    """Only for show, so Carom knows nothing of it."""

    at: pygame.math.Vector2
    velocity: pygame.math.Vector2
    life: int = 14


class Game:
    def __init__(self, save_file: Path) -> None:
        scenario = carom.Scenario.load(Path(__file__).with_name("cavern.yaml"))
        self.world = carom.World(scenario, ticks=carom.ENDLESS, record="hit")
        self.start = self.world.snapshot()
        self.save_file = save_file
        self.sparks: list[Spark] = []
        self.keys_down: set[str] = set()
        self.pointer = (0.0, 0.0)
        self.notice = "WASD walks, the mouse fires, F5 saves, F9 loads"

        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption(scenario.name)
        self.screen = pygame.display.set_mode([int(side) * ZOOM for side in scenario.size])
        self.font = pygame.font.Font(None, 26)
        self.sprites = {name: make_sprite(*art, 16 * ZOOM) for name, art in ART.items()}

    def command(self, key: int) -> None:
        try:
            if key == pygame.K_F5:
                self.world.save(self.save_file)
                self.notice = "Saved"
            elif key == pygame.K_F9:
                self.world.resume(self.save_file)
                self.notice = "Loaded"
            elif key == pygame.K_r:
                self.world.restore(self.start)
                self.notice = ""
        except carom.Error as error:
            self.notice = str(error)

    def take_input(self) -> bool:
        """Notes what the player did. False once they have closed the window."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            if event.type == pygame.KEYDOWN and event.key in KEYS:
                self.keys_down.add(KEYS[event.key])
            elif event.type == pygame.KEYUP and event.key in KEYS:
                self.keys_down.discard(KEYS[event.key])
            elif event.type == pygame.KEYDOWN:
                self.command(event.key)
            elif event.type == pygame.MOUSEMOTION:
                self.pointer = (event.pos[0] / ZOOM, event.pos[1] / ZOOM)
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
                self.keys_down.add("mouse-left")
            elif event.type == pygame.MOUSEBUTTONUP and event.button == 1:
                self.keys_down.discard("mouse-left")
        return True

    def give_input(self) -> None:
        """A save holds the input of its time, so each tick goes by how the controls stand now."""
        self.world.set_axis("mouse", self.pointer)
        for key in self.world.scenario.keys:
            if key in self.keys_down and not self.world.is_held(key):
                self.world.press(key)
            elif key not in self.keys_down and self.world.is_held(key):
                self.world.release(key)

    def advance(self) -> None:
        if not self.world.is_over:
            self.give_input()
            self.world.step()
        for hit in self.world.events():
            if hit.pair:
                # Sparks fly off whichever of the two is not the bolt.
                sign = -1 if hit.pair.first.type == "bolt" else 1
                away = pygame.Vector2(hit.pair.normal) * sign
                self.sparks += [
                    Spark(pygame.Vector2(hit.pair.point),
                          away.rotate(random.uniform(-70, 70)) * random.uniform(0.4, 1.4))
                    for _ in range(8)]
        for spark in self.sparks:
            spark.at += spark.velocity
            spark.life -= 1
        self.sparks = [spark for spark in self.sparks if spark.life > 0]

    def draw(self) -> None:
        world, hero = self.world, self.world.object("player")
        self.screen.fill(FLOOR)
        for name, sprite in self.sprites.items():
            if name == "hero" and hero.looks and world.tick % 8 < 4:
                continue  # it blinks while it cannot be hurt
            for corner in (world.positions(name) * ZOOM - sprite.get_width() / 2).tolist():
                self.screen.blit(sprite, corner)
        for spark in self.sparks:
            self.screen.fill("#ffd43b", (spark.at * ZOOM, (3, 3)))

        notice = f"You {world.outcome}. R starts again" if world.outcome else self.notice
        line = f"Health {hero.health:g}     Gems left {world.count('gem')}     {notice}"
        self.screen.blit(self.font.render(line, True, INK, FLOOR), (10, 7))
        pygame.display.flip()

    def frame(self) -> bool:
        goes_on = self.take_input()
        self.advance()
        self.draw()
        return goes_on


def main() -> None:
    game = Game(Path(sys.argv[1] if len(sys.argv) > 1 else "cavern.save"))
    clock = pygame.time.Clock()
    while game.frame():
        clock.tick(int(game.world.scenario.rate))


if __name__ == "__main__":
    main()
