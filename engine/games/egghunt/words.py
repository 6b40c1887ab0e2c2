"""Lines from Egghunt's section of the catalogue."""

from engine.wording.lines import Line, Value


def words(key: str, /, **values: Value) -> Line:
    return Line(f"egghunt.{key}", values)


def day_or_night(moment: int) -> Line:
    """Such as "Night 2"."""
    round_number, is_night = divmod(moment, 2)
    if not round_number:
        return Line("table.deal.title")
    return Line("table.night" if is_night else "table.day", {"round": round_number})


def sentences(first: Line, *rest: Line) -> Line:
    return words("sentences", first=first, rest=sentences(*rest)) if rest else first
