"""Files that people and the bot have sent."""

import secrets
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageOps

from bot.playground import limits
from bot.playground.refusal import Json, RefusedError

KINDS = ("photo", "animation", "document")
_LONGEST_SIDE = 1280


class Upload(NamedTuple):
    name: str
    data: bytes


@dataclass
class File:
    kind: str
    upload: Upload
    description: Json

    @cached_property
    def content(self) -> bytes:
        """What a download gets: a photo comes back as a JPEG, as from Telegram."""
        if self.kind != "photo":
            return self.upload.data
        with Image.open(BytesIO(self.upload.data)) as image:
            smaller = ImageOps.exif_transpose(image).convert("RGB")
        smaller.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        smaller.save(jpeg := BytesIO(), "JPEG", quality=85)
        return jpeg.getvalue()


class Files:
    def __init__(self) -> None:
        self._files: dict[str, File] = {}

    def __getitem__(self, id_: str) -> File:
        if id_ not in self._files:
            raise RefusedError("wrong file identifier/HTTP URL specified")
        return self._files[id_]

    def keep_latest(self, count: int) -> None:
        while len(self._files) > count:
            del self._files[next(iter(self._files))]

    def attach(self, kind: str, source: Upload | str) -> Json:
        """The part of a message that holds a new upload, or a file sent before."""
        file = self[source] if isinstance(source, str) else self._add(kind, source)
        if file.kind != kind:
            raise RefusedError("type of file mismatch")
        return {kind: [file.description] if kind == "photo" else file.description}

    def _add(self, kind: str, upload: Upload) -> File:
        if not upload.data:
            raise RefusedError("file must be non-empty")
        id_ = secrets.token_hex(12)
        description: Json = {"file_id": id_, "file_unique_id": id_, "file_size": len(upload.data)}
        if kind != "photo":
            description["file_name"] = upload.name
        if kind != "document":
            measure = limits.photo_size if kind == "photo" else limits.image_size
            description["width"], description["height"] = measure(upload.data)
        if kind == "animation":
            description["duration"] = 1
        self._files[id_] = File(kind, upload, description)
        return self._files[id_]
