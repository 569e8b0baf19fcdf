import pytest

from tests.solvers.crossword.samples import random_cases


@pytest.fixture(scope="package")
def cases(tmp_path_factory):
    return list(random_cases(tmp_path_factory.mktemp("lists"), lists=2, grids=100))
