"""A Bot API server of one's own, which serves no files, but with --local says where they are."""

import pytest

from bot.playground.files import Files, Upload
from bot.playground.refusal import RefusedError
from tests.support.stage import text_of

GRID = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"


@pytest.fixture
def send(stage, monkeypatch):
    """Sends a file that the server says is at `path`, and returns the reply's text."""

    def not_found(*_):
        raise RefusedError("", 404)

    async def send(path):
        file = {"file_id": "a", "file_unique_id": "a", "file_path": str(path)}
        monkeypatch.setitem(stage.telegram.server.api._methods, "getfile", lambda _: file)
        return text_of(await stage.red.ask("/sudoku", upload=Upload("a.sdk", b"unused")))

    monkeypatch.setattr(Files, "__getitem__", not_found)
    return send


def saved(path, text=GRID):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


@pytest.mark.parametrize("colon", [":", "~"])
async def test_a_file_in_the_bots_folder_is_read(stage, send, tmp_path, colon):
    folder = tmp_path / stage.telegram.token.replace(":", colon)
    assert "solution" in await send(saved(folder / "documents" / "file_0"))


async def test_no_other_file_is_read_and_the_cause_is_given(stage, send, tmp_path, caplog):
    other, folder = saved(tmp_path / "other"), tmp_path / stage.telegram.token
    saved(folder / "file_0")
    (folder / "link").symlink_to(other)
    paths = other, folder / "../other", folder / "link", folder, folder / "gone", "documents/file_0"
    for path in paths:
        assert "my Bot API server's disk" in await send(path)
    assert caplog.text.count("Run it with --local") == len(paths)
    assert stage.telegram.token not in caplog.text
