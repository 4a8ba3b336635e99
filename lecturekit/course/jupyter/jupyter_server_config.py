"""The one Jupyter configuration behind `lecturekit start`, `present` and Binder."""

import os

from lecturekit.course.launch import CONFIGURATION
from lecturekit.course.saving import before_save

config = get_config()  # type: ignore[name-defined]  # noqa: F821 (Jupyter provides it)

config.ContentsManager.pre_save_hook = before_save
config.LabApp.extra_labextensions_path = [str(CONFIGURATION / "extensions")]
config.ServerApp.tornado_settings.update(
    {"page_config_data": {"lecturekitPresent": os.environ.get("LECTUREKIT_PRESENT", "")}}
)
# A classroom may have no network.
config.LabApp.extension_manager = "readonly"
