"""A question on the page: live, and as it is saved."""

from functools import partial
from html import escape
from typing import TYPE_CHECKING

import ipywidgets as widgets

from lecturekit.exercises.hands import read_hands
from lecturekit.labs import page
from lecturekit.plots.hands import show_of_hands
from lecturekit.plots.still import blank_figure
from lecturekit.plots.style import course_style
from lecturekit.plots.svg import SvgPainter

if TYPE_CHECKING:
    from lecturekit.exercises.question import Question

_HANDS_SIZE = (7.2, 1.8)


def saved_form(question: "Question") -> dict[str, str]:
    """The question without its controls, and with nothing that gives the answer away."""
    title, text = _title(question), question.filled(question.text)
    options = [f"{letter}. {option}" for letter, option in question.choices.items()]
    listed = "".join(f"<br>{escape(option)}" for option in options)
    return {
        "text/plain": "\n".join([title, text, *options]),
        "text/html": (
            f'<blockquote class="tex2jax_ignore"><p><strong>{escape(title)}</strong><br>'
            f"{escape(text)}{listed}</p>"
            '<p class="lk-screen-only"><em>Run this cell to answer.</em></p></blockquote>'
        ),
    }


def _title(question: "Question") -> str:
    return f"{'Predict' if question.prediction else 'Exercise'}: {question.name}"


class Card(widgets.VBox):
    """The wording, a way to answer, and one panel each for the reply and for help."""

    def __init__(self, question: "Question") -> None:
        self.question = question
        self._first_guess = ""
        self._hints_shown = 0
        self.reply, self.help = widgets.HTML(), widgets.HTML()
        self.box = widgets.Text(description="Your answer", continuous_update=False)
        self.hands = widgets.Text(
            description="Hands",
            continuous_update=False,
            placeholder="A: 12; B: 30" if question.choices else "guess: hands; guess: hands",
            layout={"display": "none"},
        )
        self.hint_button = page.button("Hint", self._hint)
        self.hint_button.disabled = not question.hints
        tools = [self.hint_button]
        if question.prediction:
            tools += [page.button("Reveal", self._reveal), page.button("Show of hands", self._ask)]
        else:
            tools.append(page.button("Solution", self._solution))
        if question.takes_text:
            # The box's own "submit" message arrives before its new text, so watch the text.
            self.box.observe(lambda _: self._submit_box(), "value")
            tools[:0] = [page.styled(self.box, "answer"), page.button("Check", self._submit_box)]
        options = [
            page.styled(page.button(f"{letter}. {text}", partial(self._submit, letter)), "option")
            for letter, text in question.choices.items()
        ]
        wording = widgets.HTML(
            page.paragraph(_title(question), "title")
            + page.paragraph(question.filled(question.text), "wording")
        )
        tools.append(page.styled(self.hands, "hands"))
        parts = [wording, page.row(*options), page.row(*tools), self.reply, self.help]
        super().__init__([page.stylesheet(), *parts])
        page.styled(self, "question")
        page.close_on_rerun(self._close)

    def _close(self) -> None:
        page.close_tree(self.box)
        page.close_tree(self)

    def _submit_box(self) -> None:
        self._submit(self.box.value)

    def _submit(self, answer: str) -> None:
        feedback = self.question.check(answer)
        if feedback.is_try:
            self._first_guess = self._first_guess or answer.strip()
        chosen = f"{answer}: " if self.question.choices else ""
        self._say(chosen + feedback.message, "lk-right" * feedback.correct)

    def _say(self, text: str, look: str = "") -> None:
        self.reply.value = page.paragraph(text, f"reply {look}", "status")

    def _hint(self) -> None:
        total = len(self.question.hints)
        self._hints_shown = min(self._hints_shown + 1, total)
        hints = "\n".join(map(self.question.hint_text, range(self._hints_shown)))
        self.help.value = page.paragraph(hints, "reply", "status")

    def _solution(self) -> None:
        code = "lk-code" * callable(self.question.answer)
        self.help.value = page.paragraph(self.question.solution(), f"reply {code}", "status")

    def _ask(self) -> None:
        self.hands.layout.display = None
        self.hands.focus()

    def _reveal(self) -> None:
        question, chart = self.question, ""
        if self.hands.value.strip():
            try:
                chart = self._chart()
            except ValueError as problem:
                self._say(str(problem), "lk-problem")
                return
        elif not (self._first_guess or question.record.tried):
            self._say("Make a guess first. Any guess will do.")
            return
        yours = f"Your first guess: {self._first_guess}. " * bool(self._first_guess)
        self._say(f"{yours}The answer: {question.answer_text()}." if yours else "")
        self.help.value = chart + page.paragraph(question.solution(), "reply", "status")

    def _chart(self) -> str:
        question = self.question
        hands = read_hands(self.hands.value, question.read_guess, list(question.choices))
        figure = blank_figure(size=_HANDS_SIZE)
        with course_style():
            show_of_hands(figure.axes[0], hands, question.answer)
        counts = "; ".join(f"{count} for {guess}" for guess, count in hands.items())
        description = f"Hands: {counts}. The answer is {question.answer_text()}."
        return page.picture(SvgPainter().paint(figure), description, _HANDS_SIZE)
