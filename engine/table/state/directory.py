"""Finds people by their name or their browser. It never changes, so any thread may read it."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from engine.table.state.names import folded
from engine.table.state.records import Person


class Directory:
    def __init__(self, people: Mapping[str, Person]) -> None:
        self.people = people

    def called(self, name: str) -> list[Person]:
        """In the order in which the box met them."""
        return self._by_name.get(folded(name), [])

    def on_browser(self, key: str) -> list[Person]:
        return self._by_key.get(key, [])

    def label(self, person: Person) -> str:
        """Their name, with a number if an earlier regular has it too."""
        place = self.called(person.name).index(person)
        return f"{person.name} ({place + 1})" if place else person.name

    @cached_property
    def _by_name(self) -> dict[str, list[Person]]:
        found = defaultdict(list)
        for person in self.people.values():
            found[folded(person.name)].append(person)
        return found

    @cached_property
    def _by_key(self) -> dict[str, list[Person]]:
        found = defaultdict(list)
        for person in self.people.values():
            for key in person.keys:
                found[key].append(person)
        return found
