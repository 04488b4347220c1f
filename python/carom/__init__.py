"""Carom decides what happens when 2D objects meet.

    import carom

    world = carom.World.load("horde.yaml", seed=3)
    world.step(100)
    print(world.positions("bat"), world.counters)

Start with `World`. A bad file or call raises `Error`.
"""

from ._arrays import Field, Floats, Handles, Ids, Who
from ._errors import ArgumentError, Error, InputError, LimitError, PluginError
from ._native import VERSION as __version__
from ._picture import Picture
from ._records import (Cast, Contacts, Event, EventObject, EventPair, Finds, Object, Piece, Point,
                       Touch)
from ._scenario import Scenario
from ._world import ENDLESS, EVENT_KINDS, Snapshot, World

__all__ = [
    "ENDLESS", "EVENT_KINDS", "ArgumentError", "Cast", "Contacts", "Error", "Event", "EventObject",
    "EventPair", "Field", "Finds", "Floats", "Handles", "Ids", "InputError", "LimitError", "Object",
    "Picture", "Piece", "PluginError", "Point", "Scenario", "Snapshot", "Touch", "Who", "World",
    "__version__",
]
