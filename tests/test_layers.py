import re

from tests.lessons import ROOT

LAYERS = ["text", "datasets", "estimators", "plots", "labs", "exercises", "course"]


def test_imports_go_one_way():
    for height, layer in enumerate(LAYERS):
        for path in (ROOT / "lecturekit" / layer).rglob("*.py"):
            imported = re.findall(
                r"^from lecturekit(?:\.| import )(\w+)", path.read_text("utf-8"), re.M
            )
            assert set(imported) <= set(LAYERS[: height + 1]), path
