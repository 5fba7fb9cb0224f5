# A ghost. GhostLab calls target() before each tile, and the ghost steers for the tile that it returns.
# Save this file and the game uses it at once. Whatever you print() appears in the console.
#
#   view.me, view.player, view.ghosts   each has x, y, name, facing and frightened
#   view.mode                           "scatter" or "chase"
#   view.dots, view.pellets             lists of tiles, each with x and y
#   view.distance(a, b)                 the length of the shortest walk
#   view.is_wall(x, y), view.width, view.height
#
# To pick the turn yourself, write move(view) instead, and return one of view.exits.

from typing import Any


def target(view: Any) -> tuple[int, int]:
    steps = view.distance(view.me, view.player)
    view.say(f"Pac-Man is {steps} steps away, so I go for him.")
    return view.player.x, view.player.y
