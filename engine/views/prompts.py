"""Puts a prompt into words."""

from engine.rules.prompts import Choice
from engine.table.queries.asking import Asked, prompt_id
from engine.views.models.phone import ChoiceView, PromptView, TextView
from engine.views.reader import Reader


def prompt_view(asked: Asked, phase_id: str, reader: Reader) -> PromptView:
    prompt, text = asked.prompt, None
    if field := prompt.text:
        text = TextView(
            field.limit, field.value, None if field.thread is None else reader.texts(field.thread)
        )
    return PromptView(
        id=prompt_id(asked.seat, phase_id, prompt.key),
        seat=asked.seat,
        kind=prompt.kind,
        form=prompt.form,
        pick=prompt.pick,
        title=reader.text(prompt.title),
        help=reader.optional(prompt.help),
        choices=[_choice(choice, reader) for choice in prompt.choices],
        ends_turn=[choice.id for choice in prompt.choices if choice.ends_turn],
        chosen=prompt.chosen,
        final=prompt.final or prompt.pick > 1,
        aside=prompt.aside,
        behind_card=prompt.behind_card,
        among=prompt.among,
        text=text,
    )


def _choice(choice: Choice, reader: Reader) -> ChoiceView:
    label = reader.text(choice.label) if choice.label else reader.names[choice.id]
    return ChoiceView(choice.id, label, reader.optional(choice.detail), choice.art, choice.minor)
