"""Sphinx's settings."""

from pathlib import Path

root = Path(__file__).resolve().parents[2]

project = "Sinew"
extensions = ["breathe", "myst_parser", "sphinx.ext.autodoc"]
myst_heading_anchors = 4
smartquotes = False
default_role = "literal"

breathe_projects = {"sinew": str(root / "build/docs/xml")}
breathe_default_project = "sinew"
breathe_domain_by_extension = {"h": "c"}
breathe_default_members = ("members", "undoc-members")
breathe_show_include = False
maximum_signature_line_length = 100
toc_object_entries_show_parents = "hide"

# The classes and their docstrings are all Python, so the library need not be built.
autodoc_mock_imports = ["sinew._core", "joblib", "tqdm"]
autodoc_default_options = {
    "members": True,
    "undoc-members": True,
    "inherited-members": "int, str, tuple, BaseException, Env, VectorEnv",
}
autodoc_member_order = "bysource"
python_use_unqualified_type_names = True

html_theme = "furo"
html_title = "Sinew"
html_static_path = ["static"]
html_css_files = ["manual.css"]
# A page on the disk may not read another, which the excerpts of search results would.
html_show_search_summary = False
html_copy_source = False
html_show_copyright = False
