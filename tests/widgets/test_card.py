import lecturekit as lk
from lecturekit.widgets.card import Card
from tests.widgets.finding import click

CANCER = lk.exercise("cancer-positive")


def test_a_prediction_reveals_only_after_a_guess():
    card = Card(CANCER)
    click(card, "Reveal")
    assert "0.2085" not in card.reply.value + card.help.value
    for guess in ("<b>", "90%", "0.5"):
        card.box.value = guess
        click(card, "Check")
        assert "<b>" not in card.reply.value
    click(card, "Reveal")
    assert "Your first guess: 90%. The answer: 0.2085." in card.reply.value


def test_a_show_of_hands_is_drawn_beside_the_truth():
    card = Card(CANCER)
    card.hands.value = "98%: 30; 0,5 x 12, 1/5: 4"
    click(card, "Reveal")
    assert "30 for 0.98; 12 for 0.5; 4 for 0.2. The answer is 0.2085." in card.help.value
    assert "<svg" in card.help.value
