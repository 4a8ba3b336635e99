import lecturekit as lk
from lecturekit.widgets.card import Card

CANCER = lk.exercise("cancer-positive")


def test_a_prediction_reveals_only_after_a_guess():
    card = Card(CANCER)
    card.hear("reveal")
    assert "0.2085" not in str(card.get_state())
    for guess in ("<b>", "90%", "0.5"):
        card.hear("check", guess)
        assert "<b>" not in card.shown["reply"][1]
    card.hear("reveal")
    assert card.shown["reply"] == ["note", "Your first guess: 90%. The answer: 0.2085."]


def test_a_show_of_hands_is_drawn_beside_the_truth():
    card = Card(CANCER)
    card.hear("reveal", "98%: 30; 0,5 x 12, 1/5: 4")
    (_, chart), _ = card.shown["help"]
    assert "30 for 0.98; 12 for 0.5; 4 for 0.2. The answer is 0.2085." in chart
    assert "<svg" in chart


def test_options_and_replies_are_typeset():
    options = {r"$\frac{1}{2}$": r"That is $\frac{2}{4}$.", "<b>": "No."}
    card = Card(lk.ChoiceQuestion("half", "Which?", options=options, right="<b>"))
    (_, first), (_, second) = card.design["options"]
    assert ("<mfrac>" in first, second) == (True, "&lt;b&gt;")
    card.hear("check", "A")
    assert "<mfrac>" in card.shown["reply"][1]
