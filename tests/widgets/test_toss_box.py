import lecturekit as lk
from tests.widgets.finding import click


def test_undo_takes_back_each_kind_of_change_in_turn():
    box, history = lk.TossBox("HT"), []

    def do(action):
        history.append(box.value)
        action()

    def paste():
        box.paste.value = "Result\ntails\ntails"
        click(box, "Use")

    do(lambda: click(box, "Heads"))
    do(lambda: setattr(box.counts["tails"], "value", "1,000"))
    assert (box.value.heads, box.value.tails) == (2, 1000)
    do(lambda: click(box, "Tails"))
    do(paste)
    assert box.value.sequence == "TT"
    do(lambda: click(box, "Clear"))
    for earlier in reversed(history):
        click(box, "Undo")
        assert box.value == earlier


def test_a_refused_paste_keeps_both_the_data_and_the_text():
    box = lk.TossBox("HT")
    box.paste.value = "H\n<img>"
    click(box, "Use")
    assert (box.value.sequence, box.paste.value) == ("HT", "H\n<img>")
    assert "Line 2: “&lt;img&gt;”" in box.note.value


def test_reset_and_presets_keep_the_tosses():
    lab = lk.labs.posterior("H")
    for label in ("Tails", "Near fair", "Reset"):
        click(lab, label)
    assert lab.values["tosses"].sequence == "HT"
