"""An emblem is an animal and a colour. It stands beside a name, for those who read with difficulty."""

from typing import Literal, get_args

from msgspec import Struct

# None is a wolf, or like a card of any game. web/page_source/shared/animals.js draws them.
Animal = Literal[
    "bear", "bee", "butterfly", "camel", "cat", "cow", "crab", "deer",
    "duck", "elephant", "fish", "frog", "giraffe", "hedgehog", "lion", "mouse",
    "octopus", "owl", "penguin", "pig", "rabbit", "snail", "turtle", "whale",
]  # fmt: skip
Colour = Literal["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink"]
ANIMALS: tuple[Animal, ...] = get_args(Animal)
COLOURS: tuple[Colour, ...] = get_args(Colour)


class Emblem(Struct, frozen=True, omit_defaults=True):
    animal: Animal
    colour: Colour
    # With more seats than animals, the second owl is number 2.
    number: int = 1

    @property
    def shape(self) -> tuple[Animal, int]:
        """What tells it from another without its colour."""
        return self.animal, self.number
