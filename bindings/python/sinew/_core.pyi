from collections.abc import Callable
from typing import Any

version: str

# Every function takes its arguments by position. The rest of the package gives them their types.
def __getattr__(name: str) -> Callable[..., Any]: ...
