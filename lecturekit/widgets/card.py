"""A live question on the page. `static/card.js` shows it."""

from html import escape
from typing import Any

import traitlets
from anywidget import AnyWidget

from lecturekit.plots.hands import show_of_hands
from lecturekit.plots.style import course_style
from lecturekit.progress.record import current_progress
from lecturekit.questions.hands import read_hands
from lecturekit.questions.question import Question
from lecturekit.text.markup import typeset
from lecturekit.widgets import page
from lecturekit.widgets.still import blank_figure
from lecturekit.widgets.studio import current_studio, on_main_thread
from lecturekit.widgets.svg import SvgPainter

_HANDS_SIZE = (7.2, 1.8)


class Card(AnyWidget):
    """The page gets the wording, and then only what the learner has asked for."""

    _esm = page.module("card.js")
    _css = page.styles("card.css")

    design: Any = traitlets.Dict().tag(sync=True)
    # `reply` is a kind and its HTML, and `help` a list of those. `turn` counts the answers.
    shown: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, question: Question) -> None:
        self.question, self._progress = question, current_progress()
        current_studio()  # made now, while this is sure to be the main thread
        self._first_guess = ""
        self._hints_shown = 0
        design = {
            "prediction": question.prediction,
            "title": typeset(question.filled(question.title)),
            "wording": typeset(question.filled(question.text)),
            "options": [[letter, typeset(text)] for letter, text in question.choices.items()],
            "takesText": question.takes_text,
            "hasHints": bool(question.hints),
        }
        super().__init__(design=design, shown={"turn": 0, "reply": None, "help": [], "chosen": ""})
        self.on_msg(self._on_message)
        page.close_on_rerun(self._withdraw)

    def _withdraw(self) -> None:
        self._progress.note_withdrawn(self.question)
        page.close_tree(self)

    def _on_message(self, _widget: Any, message: list[str], _buffers: Any) -> None:
        on_main_thread(lambda: self.hear(*message))

    def hear(self, verb: str, text: str = "") -> None:
        asked = {
            "check": self._check,
            "hint": self._hint,
            "solution": self._solution,
            "reveal": self._reveal,
        }
        self.shown = {**self.shown, **asked[verb](text), "turn": self.shown["turn"] + 1}

    def _check(self, answer: str) -> dict[str, Any]:
        feedback = self.question.check(answer)
        if feedback.is_try:
            self._first_guess = self._first_guess or answer.strip()
        kind = feedback.verdict if feedback.verdict in ("right", "wrong") else "unsure"
        return {"reply": [kind, feedback.html], "chosen": answer}

    def _hint(self, _: str) -> dict[str, Any]:
        self._hints_shown = min(self._hints_shown + 1, len(self.question.hints))
        hints = map(self.question.hint_text, range(self._hints_shown))
        others = [panel for panel in self.shown["help"] if panel[0] != "hint"]
        return {"help": [["hint", typeset(hint)] for hint in hints] + others}

    def _solution(self, _: str = "") -> dict[str, Any]:
        self._progress.note_solution(self.question)
        return {"help": [["solution", self.question.solution_text().html]]}

    def _reveal(self, hands: str) -> dict[str, Any]:
        question, chart = self.question, []
        if hands.strip():
            try:
                chart = [["chart", self._chart(hands)]]
            except ValueError as problem:
                return {"reply": ["unsure", escape(str(problem))]}
        elif not (self._first_guess or self._progress.of(question).tried):
            return {"reply": ["unsure", "Make a guess first. Any guess will do."]}
        answer = typeset(question.answer_text())
        comparison = f"Your first guess: {escape(self._first_guess)}. The answer: {answer}."
        reply = ["note", comparison] if self._first_guess else None
        return {"reply": reply, "help": chart + self._solution()["help"]}

    def _chart(self, typed: str) -> str:
        question = self.question
        hands = read_hands(typed, question.read_guess, list(question.choices))
        figure = blank_figure(size=_HANDS_SIZE)
        figure.subplots_adjust(left=0.125, right=0.96, bottom=0.2, top=0.8)
        with course_style():
            show_of_hands(figure.axes[0], hands, question.answer)
        counts = "; ".join(f"{count} for {guess}" for guess, count in hands.items())
        description = escape(f"Hands: {counts}. The answer is {question.answer_text()}.")
        return f'<div role="img" aria-label="{description}">{SvgPainter().paint(figure)}</div>'
