"""What people and mishaps do to a table. Each can be done again to a twin, where the prompts may differ."""

from random import Random

from msgspec import Struct

from engine.rules import play
from engine.rules.refusals import Refusal, TooFast
from engine.table.queries import asking, lag
from engine.table.state import commands
from tests.engine.any_game import random_answer
from tests.engine.conformance.knowledge import knowledge_of

TEXTS = ("I saw nothing", "<b>{0}</b> & {x:name}", "Zoë 李明 🐺", "  two\nlines ")
_MOST_MOVES = 8
_PLAYS_SENSIBLY = 0.85


class Send(Struct, frozen=True):
    command: commands.Command

    def do(self, run):
        run.send(self.command)


class Turn(Struct, frozen=True):
    """A player answers their secret prompts, or their open ones, from what their own seat knows."""

    seat: str
    secret: bool
    seed: int

    def do(self, run):
        table, rng = run.table, Random(self.seed)
        seat = table.party.seats.get(self.seat)
        if not seat or seat.is_bot or not table.is_playing(self.seat):
            return
        if asking.is_held_up(table) or lag.is_question_unheard(table):
            return
        phase = table.phase_id
        for moves in range(_MOST_MOVES if self.secret else 1):
            move = self._next_move(table, rng, first=not moves)
            if not move or not self._tap(run, move) or table.phase_id != phase:
                return

    def _next_move(self, table, rng, first):
        game, knowledge = table.game, knowledge_of(table.game)
        view = play.seat_view(game, table.match.state, table.journal, self.seat)
        prompts = {p.key: p for p in view.prompts if knowledge.is_open(knowledge.kind_of(p)) != self.secret}
        if not prompts:
            return None
        if rng.random() < _PLAYS_SENSIBLY:
            move = game.policies["random"](view, rng)
            if move and move.prompt in prompts:
                return play.answer_of(self.seat, move)
            if not first or rng.random() < 0.5:
                return None
        prompt = rng.choice(list(prompts.values()))
        if prompt.text:
            return play.Answer(self.seat, prompt.key, text=rng.choice(TEXTS))
        return random_answer(self.seat, prompt, rng)

    def _tap(self, run, answer):
        prompt_id = asking.prompt_id(self.seat, run.table.phase_id, answer.prompt)
        act = commands.Act(run.key_of(self.seat), prompt_id, answer.choice, answer.text, answer.choices)
        assert is_listed(run, act), f"{act} is not on the phone."
        return not isinstance(send_act(run, act), Refusal)


class Guess(Struct, frozen=True):
    """An answer that was not read off the phone: it may be stale, malformed or somebody else's."""

    seat: str
    prompt: str
    choice: str | None
    text: str | None
    choices: tuple[str, ...] | None = None

    def do(self, run):
        send_act(run, commands.Act(run.key_of(self.seat), self.prompt, self.choice, self.text, self.choices))


class Restart(Struct, frozen=True):
    def do(self, run):
        run.restart()


class DiskFails(Struct, frozen=True):
    failing: bool

    def do(self, run):
        run.disk.failing = self.failing


class Idle(Struct, frozen=True):
    def do(self, run):
        pass


def miscounted(prompt, stray):
    """Lists of choices that are no answer: too few, too many, one twice, a stray, and Pass among others."""
    ids = tuple(choice.id for choice in prompt.choices if not choice.minor)
    short = ids[: prompt.pick - 1]
    lists = [(), short, (*short, stray), *[ids[: prompt.pick + 1]] * (len(ids) > prompt.pick)]
    if short:
        lists += [(*short, short[0]), *((*short, choice.id) for choice in prompt.choices if choice.minor)]
    return lists


def is_listed(run, act):
    prompt = next((each for each in run.view(act.key)["prompts"] if each["id"] == act.prompt), None)
    if not prompt or sum(part is not None for part in (act.choice, act.text, act.choices)) != 1:
        return False
    if prompt["text"] or act.text is not None:
        return bool(prompt["text"]) and act.text is not None and len(act.text) <= prompt["text"]["limit"]
    given = [act.choice] if act.choices is None else act.choices
    minors = [choice.get("minor") for choice in prompt["choices"] if choice["id"] in given]
    return len(minors) == len(given) == (1 if any(minors) else prompt["pick"])


def send_act(run, act):
    """What the phone lists is accepted. Anything else is refused, and changes nothing."""
    listed, before, record = is_listed(run, act), run.outcome, run.table.bookmark()
    result = run.send(act)
    if not isinstance(result, Refusal):
        assert listed, f"{act} was accepted, though not listed."
    elif not run.disk.failing and run.table.health.storage == "working":
        assert not listed or isinstance(result, TooFast), f"{act} was listed, but refused: {result}"
        after = run.table.bookmark()
        assert (after.table.party, after.events) == (record.table.party, record.events)
        assert run.outcome.snapshot.own == before.snapshot.own and not run.outcome.utterances
        assert run.outcome.snapshot.clock == before.snapshot.clock
    return result
