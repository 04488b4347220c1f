"""What Carom raises."""

from collections.abc import Collection
from difflib import get_close_matches


class Error(Exception):
    """Anything that Carom refuses or cannot do. Its text is the library's message."""

    __module__ = "carom"


class InputError(Error):
    """A file, a setting or a save was refused."""

    __module__ = "carom"


class ArgumentError(Error, ValueError):
    """A call was refused, and changed nothing."""

    __module__ = "carom"


class PluginError(Error):
    """A plugin was rejected, or failed. A world that it stopped can be read, and restored."""

    __module__ = "carom"


class LimitError(Error):
    """A run went past a limit. The world can be read, and restored."""

    __module__ = "carom"


def check_choice(noun: str, word: object, choices: Collection[str]) -> str:
    """Returns `word` if it is one of `choices`, and otherwise suggests what was meant."""
    if isinstance(word, str) and word in choices:
        return word
    close = get_close_matches(str(word), list(choices), 1)
    advice = f"did you mean {close[0]!r}?" if close else f"expected one of {', '.join(choices)}"
    raise ArgumentError(f"there is no {noun} {word!r}; {advice}")
