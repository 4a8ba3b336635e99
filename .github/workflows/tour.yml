name: Full tour

on:
  schedule:
    - cron: "43 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tour:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python3 -m pip install -qU --target .uv uv
      - run: .ci/browsers
      - run: .uv/bin/uv run pytest -m exhaustive --full-tour --dist=load tests/browser/test_every_lesson.py
