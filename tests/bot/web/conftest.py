import pytest

from tests.support.boards import PUBLIC

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
NEARLY = f"{SOLVED[:2]}..{SOLVED[4:-1]}."
NUMBERS = "100 25 3 2 7 9 target 875"
SLIDE = "1 2 3 / 0 4 6 / 7 5 8"


@pytest.fixture
async def stage(unstarted):
    await unstarted.start(PORT=0, APP_URL=PUBLIC)
    return unstarted
