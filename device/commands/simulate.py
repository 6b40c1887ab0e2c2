"""`duskbox simulate`: whole games between bots, and how they came out."""

import json
import secrets
import sys

import click
import msgspec

from engine.games import GAMES, checked_settings
from engine.rules.game import AnyGame, BaseSettings
from engine.rules.refusals import Invalid, Refusal
from engine.simulation.tally import Tally
from engine.simulation.tally import simulate as run_games
from engine.wording.languages import DEFAULT_LANGUAGE
from engine.wording.lines import Line
from engine.wording.translator import translator


@click.command(epilog="Example: duskbox simulate werewolf --players 12 --set doctor=0")
@click.argument("game_id", metavar="GAME", type=click.Choice(tuple(GAMES), case_sensitive=False))
@click.option("--players", default=8, show_default=True, help="How many sit at the table.")
@click.option("--games", default=1000, show_default=True, type=click.IntRange(1), help="How many to play.")
@click.option("--seed", help="The same seed gives the same result.  [default: a new one]")
@click.option(
    "--policy",
    default="random",
    show_default=True,
    type=click.Choice(("random", "clever"), case_sensitive=False),
    help="How the bots play.",
)
@click.option("--set", "pairs", multiple=True, metavar="KEY=VALUE", help="Change a setting. Repeatable.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table.")
def simulate(
    game_id: str,
    players: int,
    games: int,
    seed: str | None,
    policy: str,
    pairs: tuple[str, ...],
    as_json: bool,
) -> None:
    """Play many games between bots, and show how often each side wins."""
    game = GAMES[game_id]
    try:
        settings = _playable_settings(game, players, pairs)
    except Refusal as refusal:
        raise click.UsageError(str(refusal)) from None
    seed = str(secrets.randbelow(1_000_000)) if seed is None else seed
    bar = click.progressbar(
        length=games,
        label="Playing",
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
        update_min_steps=max(1, games // 200),
    )
    with bar:
        bots = game.policies[policy]
        tally = run_games(
            game, settings, players, bots, games=games, seed=seed, observer=lambda _: bar.update(1)
        )
    if as_json:
        asked = {"game": game.id, "players": players, "policy": policy, "seed": seed}
        click.echo(json.dumps(asked | {"settings": msgspec.to_builtins(settings)} | _figures(game, tally)))
    else:
        click.echo(f"{_title(game)}: {players} players, {games:,} played by {policy} bots, seed {seed}\n")
        click.echo("\n".join(_table(game, tally)))


def _title(game: AnyGame) -> str:
    return translator(DEFAULT_LANGUAGE).text(Line(f"{game.id}.title"))


def _playable_settings(game: AnyGame, players: int, pairs: tuple[str, ...]) -> BaseSettings:
    if players not in game.sizes:
        raise Invalid("table.refuse.bad_size", game=_title(game), least=game.sizes[0], most=game.sizes[-1])
    given = {}
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.lower().partition("="))
        if not equals:
            valid = ", ".join(game.settings_type.__struct_fields__)
            raise click.UsageError(f"--set takes KEY=VALUE. The settings are {valid}.")
        given[key] = value
    settings = checked_settings(game, given)
    game.lineup(settings, players)
    return settings


def _sides(game: AnyGame, tally: Tally) -> list[str]:
    """The game's own sides come first, and then those that the cards added, the most successful first."""
    added = (side for side in tally.dealt if side not in game.sides)
    return [*game.sides, *sorted(added, key=lambda side: (-tally.share(side).value, side))]


def _figures(game: AnyGame, tally: Tally) -> dict[str, object]:
    sides, rounds = _sides(game, tally), tally.mean_rounds()
    return {
        "games": tally.games,
        "mean_rounds": rounds.value,
        "mean_rounds_interval": [rounds.low, rounds.high],
        "wins": {side: tally.wins[side] for side in sides},
        "dealt": {side: tally.dealt[side] for side in sides},
        "intervals": {side: [tally.share(side).low, tally.share(side).high] for side in sides},
    }


def _table(game: AnyGame, tally: Tally) -> list[str]:
    sides, rounds = _sides(game, tally), tally.mean_rounds()
    width = max(map(len, [*sides, "Side"]))
    rows = [f"{'Side':{width}}  {'Wins':>9}  {'Out of':>9}  {'Rate':>6}  {'95% interval':>16}"]
    for side in sides:
        share = tally.share(side)
        counts = f"{tally.wins[side]:9,}  {tally.dealt[side]:9,}"
        rows.append(f"{side:{width}}  {counts}  {share.value:6.1%}  {share.low:6.1%} to {share.high:6.1%}")
    return [*rows, "", f"Mean rounds: {rounds.value:.2f} ({rounds.low:.2f} to {rounds.high:.2f})"]
