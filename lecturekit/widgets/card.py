"""A live question on the page. `static/card.js` shows it."""

from dataclasses import replace
from html import escape
from itertools import count
from typing import Any

import traitlets
from anywidget import AnyWidget

from lecturekit.progress.learner import current_progress
from lecturekit.progress.record import Answers
from lecturekit.questions.question import Question
from lecturekit.text.markup import typeset
from lecturekit.widgets import page
from lecturekit.widgets.studio import on_main_thread
from lecturekit.widgets.votes import read_vote, vote_chart


class Card(AnyWidget):
    """The page gets the wording, and then only what the learner has asked for.

    All that it shows follows from the record. A reply is judged afresh, never read back.
    """

    _esm = page.module("card.js")
    _css = page.styles("card.css")

    design: Any = traitlets.Dict().tag(sync=True)
    # `reply` is a kind and its HTML, and `help` a list of those. `turn` counts the changes.
    shown: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, question: Question, *, is_homework: bool = False) -> None:
        self.original, self._progress = question, current_progress()
        self._turns, self._busy, self._round = count(), False, 0
        self.question = question  # on the numbers that are on show
        self._verbs = {"check": self._check, "hint": self._hint}
        if not is_homework:
            self._verbs |= {
                "solution": self._solution,
                "reveal": self._reveal,
                "hide": self._hide,
                "vote": self._vote,
                "unvote": self._unvote,
            }
            if question.has_other_numbers and not question.prediction:
                self._verbs |= {"practise": self._practise, "return": self._return}
        super().__init__(design={**wording_of(question), "verbs": list(self._verbs)})
        self._show()
        self.on_msg(self._on_message)
        self._progress.listeners.append(self._follow)
        page.close_on_rerun(self._withdraw)

    def _pick_numbers(self) -> str:
        """Bring `question` up to date. If it cannot be asked yet, say why."""
        wanted = self._progress.of(self.original).practice if "practise" in self._verbs else 0
        if wanted != self._round:
            self.question, self._round = self._in_round(wanted), wanted
        return ""

    def _in_round(self, number: int) -> Question:
        if not number:
            return self.original
        setting = f"practice {number}"
        return replace(self.original.for_student(setting), setting=setting)

    def _withdraw(self) -> None:
        self._progress.listeners.remove(self._follow)
        self._progress.note_withdrawn(self.original)
        page.close_tree(self)

    def _follow(self) -> None:
        if not self._busy and self._state() != self._shown_state:
            self._show()

    def _state(self) -> tuple[str, str, Answers]:
        obstacle = self._pick_numbers()
        return obstacle, self.question.identity, self._progress.of(self.question)

    def _on_message(self, _widget: Any, message: list[str], _buffers: Any) -> None:
        on_main_thread(lambda: self.hear(*message))

    def hear(self, verb: str, text: str = "") -> None:
        problem, self._busy = "", True
        try:
            if verb in self._verbs and not self._pick_numbers():
                self._verbs[verb](text.encode(errors="replace").decode())
        except ValueError as refusal:
            problem = str(refusal)
        finally:
            self._busy = False
        counted = verb in ("vote", "reveal") and not problem
        self._show(problem, self._progress.keeper.failure, counted)

    def _check(self, typed: str) -> None:
        question, before = self.question, self._progress.of(self.question)
        feedback = Question.check(question, typed)
        if not feedback.is_try:  # a slip of the finger must not replace an answer
            raise ValueError(feedback.message)
        # An option is kept by its words, which outlast a change of order.
        answer = question.choices.get(typed, typed.strip())
        self._progress.note_answer(
            question,
            feedback,
            answer=answer,
            verdict=feedback.verdict,
            reply=feedback.message,
            first_guess=before.first_guess or answer,
        )
        if self._round and feedback.correct:
            self._progress.note(self.original, tried=True, solved=True)

    def _practise(self, _: str) -> None:
        done = self._progress.of(self.original).rounds
        for number in range(done + 1, done + 20):  # a round may repeat the last one's numbers
            if self._in_round(number).numbers != self.question.numbers:
                break
        self._progress.note(self.original, practice=number, rounds=number)

    def _return(self, _: str) -> None:
        self._progress.note(self.original, practice=0)

    def _hint(self, _: str) -> None:
        hints = min(self._progress.of(self.question).hints + 1, len(self.question.hints))
        self._progress.note(self.question, hints=hints, solution_open=False)

    def _solution(self, _: str = "") -> None:
        self._progress.note_solution(self.question, solution_open=True)

    def _reveal(self, hands: str) -> None:
        if hands.strip():
            self._vote(hands)
        answers = self._progress.of(self.question)
        if not (answers.tried or answers.votes):
            raise ValueError("Make a guess first. Any guess will do.")
        self._solution()

    def _hide(self, _: str) -> None:
        self._progress.note(self.question, solution_open=False)

    def _vote(self, hands: str) -> None:
        """The room's first vote, or its vote after discussion, which a third replaces."""
        read_vote(self.question, hands)
        first = self._progress.of(self.question).votes[:1]
        self._progress.note(self.question, votes=[*first, hands.strip()])

    def _unvote(self, _: str) -> None:
        self._progress.note(self.question, votes=self._progress.of(self.question).votes[:-1])

    def _show(self, problem: str = "", failure: str = "", counted: bool = False) -> None:
        self._shown_state = obstacle, _, answers = self._state()
        question = self.question
        if answers.solution_open:
            panels = [["solution", question.solution_text().html]]
        else:
            hints = map(question.hint_text, range(min(answers.hints, len(question.hints))))
            panels = [["hint", typeset(hint)] for hint in hints]
        self.shown = {
            "turn": next(self._turns),
            "asked": question.identity,
            "wording": escape(obstacle) or typeset(question.filled(question.text)),
            "waiting": bool(obstacle),
            "practising": bool(self._round),
            "answer": answers.answer,
            "chosen": self._letter(answers.answer),
            "reply": ["unsure", escape(problem)] if problem else self._reply(answers),
            "help": panels,
            "votes": vote_chart(question, [*map(str, answers.votes[:2])], answers.solution_open),
            "counted": counted,
            "open": answers.solution_open,
            "failure": failure,
        }

    def _letter(self, answer: str) -> str:
        return next((k for k, option in self.question.choices.items() if option == answer), "")

    def _reply(self, answers: Answers) -> list[str] | None:
        question = self.question
        if question.prediction and answers.solution_open and answers.first_guess:
            guess = self._letter(answers.first_guess) or answers.first_guess
            truth = typeset(question.answer_text())
            return ["note", f"Your first guess: {escape(guess)}. The answer: {truth}."]
        feedback = Question.check(question, answers.answer)
        if not feedback.is_try:
            return None
        kind = feedback.verdict if feedback.verdict in ("right", "wrong") else "unsure"
        return [kind, feedback.html]


def wording_of(question: Question) -> dict[str, Any]:
    return {
        "prediction": question.prediction,
        "title": typeset(question.filled(question.title)),
        "wording": typeset(question.filled(question.text)),
        "options": [[letter, typeset(text)] for letter, text in question.choices.items()],
        "takesText": question.takes_text,
        "hasHints": bool(question.hints),
    }
