import os
from typing import Any


def K(name: str, default: Any) -> Any:
    return type(default)(os.environ.get("K_" + name, default))
