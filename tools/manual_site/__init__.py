"""Builds the manual as a site. Start it through ./dev docs, which provides Sphinx and Doxygen."""
