import ipywidgets as widgets
import pytest

import lecturekit as lk
from tests.widgets.finding import click


def line(ax, slope, lift=0.0):
    ax.plot([0, 1], [lift, lift + 1 / slope])
    return f"<b>{slope}</b> {lift}"


def make(**options):
    return lk.Lab(line, {"slope": (-4.0, 6.0), "lift": (0.0, 1.0)}, **options)


def test_a_preset_and_reset_draw_once_each():
    calls = []
    lab = lk.Lab(
        lambda ax, a, b: calls.append((a, b)), {"a": (0, 4), "b": (0, 8)}, {"up": {"a": 4, "b": 7}}
    )
    click(lab, "up")
    click(lab, "Reset")
    assert calls == [(2, 4), (4, 7), (2, 4)]


def test_an_error_is_a_sentence_and_the_next_value_recovers():
    lab = make()
    lab.set(slope=0)
    assert isinstance(lab.error, ZeroDivisionError)
    assert "cannot draw these settings (ZeroDivisionError" in lab.frame.value
    lab.set(slope=2)
    assert lab.error is None
    assert "<svg" in lab.frame.value


def test_a_bad_preset_shows_in_the_lab():
    lab = make(presets={"far": {"slope": 99}})
    click(lab, "far")
    assert "from -4 to 6, not 99" in lab.readout


def test_the_readout_stays_text():
    assert "&lt;b&gt;1.0&lt;/b&gt;" in make().frame.value


@pytest.mark.parametrize("typed", ["0.123", "0,123", " 12.3 %", "123/1000"])
def test_a_typed_value_is_kept_exactly(typed):
    lab = make()
    lab.controls["slope"].box.value = typed
    assert lab.values["slope"] == 0.123
    assert lab.controls["slope"].handle.value == pytest.approx(0.1)


@pytest.mark.parametrize(("typed", "cause"), [("7", "from -4 to 6"), ("<i>", "&lt;i&gt;")])
def test_a_bad_typed_value_is_explained_and_changes_nothing(typed, cause):
    slider = make().controls["slope"]
    slider.box.value = typed
    assert slider.value == 1
    assert cause in slider.note.value


def test_a_dragged_value_is_tidy():
    slider = make().controls["slope"]
    slider.handle.value = 0.1 + 0.2
    assert (slider.value, slider.box.value) == (0.3, "0.3")


def test_declarations_are_checked():
    with pytest.raises(TypeError, match="slope"):
        lk.Lab(line, {"lift": (0.0, 1.0)})
    with pytest.raises(ValueError, match="tilt"):
        make(presets={"p": {"tilt": 1}})


def test_labs_share_only_what_both_were_handed():
    box = lk.TossBox("HH")
    first, second, third = lk.labs.posterior(box), lk.labs.posterior(box), lk.labs.posterior("HH")
    click(first, "Tails")
    first.set(alpha=9)
    assert "Beta(11, 3)" in first.readout
    assert "Beta(4, 3)" in second.readout
    assert "Beta(4, 2)" in third.readout
    first.close()
    click(second, "Tails")
    assert "Beta(4, 4)" in second.readout


def test_closing_frees_every_widget(monkeypatch):
    made = []
    monkeypatch.setattr(widgets.Widget, "_widget_construction_callback", made.append)
    lk.labs.posterior().close()
    assert {widget.comm for widget in made} == {None}


def test_a_pin_keeps_the_earlier_curve_in_view():
    lab = make()
    click(lab, "Pin")
    lab.set(slope=4)
    ax = lab.figure().axes[0]
    assert [list(curve.get_ydata()) for curve in ax.lines] == [[0, 0.25], [0, 1]]
    assert ax.get_ylim()[1] > 1
    click(lab, "Unpin")
    assert len(lab.figure().axes[0].lines) == 1


def test_only_the_button_redraws_the_sample():
    lab = lk.labs.one_run()
    mle = lab.readout.split(".")[0]
    lab.set(alpha=100)
    assert lab.readout.startswith(mle)
    click(lab, "New run")
    assert not lab.readout.startswith(mle)


def test_the_still_carries_the_readout_and_a_description():
    data, metadata = make(description="A line.")._repr_mimebundle_()
    assert data["text/plain"] == "<b>1.0</b> 0.0"
    assert data["image/png"].startswith("iVBOR")
    assert metadata["image/png"]["alt"].startswith("A line.")
