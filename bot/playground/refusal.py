"""The Bot API's way of saying no."""

from http import HTTPStatus
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]


class RefusedError(Exception):
    def __init__(self, reason: str, code: int = 400, **parameters: int) -> None:
        phrase = HTTPStatus(code).phrase
        super().__init__(f"{phrase}: {reason}" if reason else phrase)
        self.code, self.parameters = code, parameters

    def body(self) -> Json:
        extra = {"parameters": self.parameters} if self.parameters else {}
        return {"ok": False, "error_code": self.code, "description": str(self), **extra}
