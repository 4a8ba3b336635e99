"""Stands in for a kernel that has a notebook open."""

import uuid
from types import SimpleNamespace

import lecturekit as lk
from lecturekit.progress import cells, hosts, learner
from lecturekit.widgets import page


class Kernel:
    """A new one is a restart. Between cells it is answering the hand."""

    def __init__(self, monkeypatch, notebook):
        self._monkeypatch, self._notebook = monkeypatch, notebook
        self._shell = SimpleNamespace(meta={}, parent_header=None, user_ns={})
        self.names = {"__name__": "__main__", "lk": lk}
        self.run("learner.current_progress()", learner=learner)

    def run(self, code, cell="a", **names):
        """The value of the last line."""
        self._name_the_notebook()
        for module in (cells, hosts, learner, page):
            self._monkeypatch.setattr(module, "get_ipython", lambda: self._shell)
        self._shell.parent_header = {
            "content": {"code": code},
            "metadata": self._metadata(cell),
            "header": {"msg_id": uuid.uuid4().hex},
        }
        *body, last = code.splitlines()
        self.names |= names
        try:
            exec("\n".join(body), self.names)
            return eval(last, self.names)
        finally:
            self._shell.parent_header = None

    def _name_the_notebook(self):
        self._monkeypatch.setenv("JPY_SESSION_NAME", str(self._notebook))

    def _metadata(self, cell):
        return {"cellId": cell}

    @property
    def progress(self):
        return self._shell.meta["lecturekit_progress"]

    def solve(self, name="drawing-pin"):
        self.run(f"q = lk.exercise({name!r})\nq.check(q.answer)")

    def solved(self, name="drawing-pin"):
        return self.run(f"learner.current_progress().of(lk.exercise({name!r})).solved")


class ColabKernel(Kernel):
    def _metadata(self, cell):
        return {"colab": {"cell_id": cell}}


class VSCodeKernel(Kernel):
    def _name_the_notebook(self):
        self._monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
        self._shell.user_ns["__vsc_ipynb_file__"] = str(self._notebook)

    def _metadata(self, cell):
        return {"cellId": f"vscode-notebook-cell:{self._notebook}#{cell}"}
