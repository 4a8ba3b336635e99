"""A live question on the page."""

from functools import partial
from html import escape

import ipywidgets as widgets

from lecturekit.plots.hands import show_of_hands
from lecturekit.plots.style import course_style
from lecturekit.progress.record import current_progress
from lecturekit.questions.hands import read_hands
from lecturekit.questions.question import Question
from lecturekit.text.markup import block, typeset
from lecturekit.widgets import page
from lecturekit.widgets.still import blank_figure
from lecturekit.widgets.svg import SvgPainter

_HANDS_SIZE = (7.2, 1.8)


class Card(widgets.VBox):
    """The wording, a way to answer, and one panel each for the reply and for help."""

    def __init__(self, question: Question) -> None:
        self.question, self._progress = question, current_progress()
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
            block(typeset(question.heading), "title")
            + block(typeset(question.filled(question.text)), "wording")
        )
        tools.append(page.styled(self.hands, "hands"))
        parts = [wording, page.row(*options), page.row(*tools), self.reply, self.help]
        super().__init__([page.stylesheet(), *parts])
        page.styled(self, "question")
        page.close_on_rerun(self._close)

    def _close(self) -> None:
        self._progress.note_withdrawn(self.question)
        page.close_tree(self.box)
        page.close_tree(self)

    def _submit_box(self) -> None:
        self._submit(self.box.value)

    def _submit(self, answer: str) -> None:
        feedback = self.question.check(answer)
        if feedback.is_try:
            self._first_guess = self._first_guess or answer.strip()
        chosen = f"{answer}: " if self.question.choices else ""
        self._say(chosen + feedback.html, "lk-right" if feedback.correct else "")

    def _say(self, html: str, look: str = "") -> None:
        self.reply.value = block(html, f"reply {look}", "status")

    def _hint(self) -> None:
        total = len(self.question.hints)
        self._hints_shown = min(self._hints_shown + 1, total)
        hints = "\n".join(map(self.question.hint_text, range(self._hints_shown)))
        self.help.value = block(typeset(hints), "reply", "status")

    def _solution(self) -> None:
        self.help.value = self._worked()

    def _worked(self) -> str:
        self._progress.note_solution(self.question)
        return block(self.question.solution_text().html, "reply", "status")

    def _ask(self) -> None:
        self.hands.layout.display = None
        if hasattr(self.hands, "focus"):  # ipywidgets 7 has none
            self.hands.focus()

    def _reveal(self) -> None:
        question, chart = self.question, ""
        if self.hands.value.strip():
            try:
                chart = self._chart()
            except ValueError as problem:
                self._say(escape(str(problem)), "lk-problem")
                return
        elif not (self._first_guess or self._progress.of(question).tried):
            self._say("Make a guess first. Any guess will do.")
            return
        comparison = f"Your first guess: {self._first_guess}. The answer: {question.answer_text()}."
        self._say(escape(comparison) if self._first_guess else "")
        self.help.value = chart + self._worked()

    def _chart(self) -> str:
        question = self.question
        hands = read_hands(self.hands.value, question.read_guess, list(question.choices))
        figure = blank_figure(size=_HANDS_SIZE)
        figure.subplots_adjust(left=0.125, right=0.96, bottom=0.2, top=0.8)
        with course_style():
            show_of_hands(figure.axes[0], hands, question.answer)
        counts = "; ".join(f"{count} for {guess}" for guess, count in hands.items())
        description = f"Hands: {counts}. The answer is {question.answer_text()}."
        return page.picture(SvgPainter().paint(figure), description, _HANDS_SIZE)
