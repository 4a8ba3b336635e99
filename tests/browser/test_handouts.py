import pytest
from playwright.sync_api import expect

from lecturekit.course.publish.handout import write_handout
from tests.notebooks import LESSONS, lab_cells

pytestmark = pytest.mark.exhaustive
PRINTED_WIDTH = 658  # A4 less its margins, in CSS pixels


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_handout_stands_alone_and_fits_the_paper(page, path, tmp_path, capsys):
    output = tmp_path / "handout.html"
    write_handout(path, output, answers=True)
    assert capsys.readouterr().err == ""
    page.set_viewport_size({"width": PRINTED_WIDTH, "height": 900})
    page.set_content(output.read_text("utf-8"))
    assert page.locator("math").count() > 10
    assert page.evaluate("[...document.images].filter(i => i.naturalWidth).length") >= len(
        lab_cells(path)
    )
    for raw in ("$", "\\", "Run All Cells"):
        assert raw not in page.locator("main").inner_text()
    expect(page.locator("script, link")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= PRINTED_WIDTH
    cut_off = "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.textContent)"
    page.emulate_media(media="print")
    assert page.locator(".wide").evaluate_all(cut_off) == []
