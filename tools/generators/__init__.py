"""Writers of the code that follows from schema/, one for each language. tools/generate.py runs them."""
