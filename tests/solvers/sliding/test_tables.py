from itertools import permutations
from random import Random

import psutil
import pytest

from solvers.sliding import prepare, search, solve, solver, table_files, tables, tables_ready
from solvers.sliding.partitions import LARGE, SMALL, STORED, Partition
from solvers.sliding.table_kernel import UNREACHED
from tests.solvers.sliding import checker
from tests.solvers.sliding.boards import shuffled

USUAL, BIGGER = Partition("aaa-abb-bbc-cc_"), Partition("aaa-aab-bbb-bc_")
BOARD = shuffled(Random(1), 3, 4)


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    """Scaled-down tables, for 3×4 alone, in a cache of their own."""
    prepare(tables=False)
    monkeypatch.setenv("PUZZLEBOT_CACHE_DIR", str(tmp_path))
    for module in (search, solver):
        monkeypatch.setattr(module, "STORED", {(4, 3): USUAL})
        monkeypatch.setattr(module, "LARGE", {(4, 3): BIGGER})
    return tmp_path


@pytest.mark.parametrize("drawing", ["aaa-aab-bb_", "aa-ab-bb-c_", "abcc-badd-eeff-ghh_"])
def test_a_table_agrees_with_its_plain_twin(drawing):
    prepare(tables=False)
    partition = Partition(drawing)
    cells, expected = range(partition.shape[0] * partition.shape[1]), []
    for homes in partition.groups:
        twin = checker.pattern_table(homes, *partition.shape)
        expected += [twin.get(placed, UNREACHED) for placed in permutations(cells, len(homes))]
    assert tables.in_memory(partition).tolist() == expected


def test_each_partition_covers_its_board_and_the_default_ones_are_small():
    for (rows, columns), partition in [*SMALL.items(), *STORED.items(), *LARGE.items()]:
        assert sorted(c for group in partition.groups for c in group) == [
            *range(rows * columns - 1)
        ]
    assert sum(sum(partition.sizes) for partition in STORED.values()) < 100e6


def test_a_search_that_will_not_wait_builds_nothing_and_says_so(empty_cache):
    hasty = solve(BOARD, wait=False)
    assert (hasty.lacked_tables, hasty.optimal, tables_ready()) == (True, True, False)
    patient = solve(BOARD)
    assert (patient.lacked_tables, len(patient.moves)) == (False, len(hasty.moves))
    assert tables_ready()
    assert not solve(BOARD, wait=False).lacked_tables


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: bytes(len(data))])
def test_a_damaged_table_is_not_used_but_rebuilt(empty_cache, damage):
    prepare()
    file = table_files.file_of(USUAL)
    whole = file.read_bytes()
    assert tables_ready()
    file.with_name("new").write_bytes(damage(whole))
    file.with_name("new").replace(file)
    assert not tables_ready()
    assert solve(BOARD, wait=False).lacked_tables
    assert solve(BOARD).optimal
    assert file.read_bytes() == whole


def test_large_tables_take_over_a_long_search_once_they_are_built(empty_cache, monkeypatch):
    used, mapped = [], tables.mapped
    monkeypatch.setattr(tables, "mapped", lambda chosen: used.append(chosen) or mapped(chosen))
    monkeypatch.setattr(search, "_SLICES_BEFORE_LARGE", 0)
    fewest = len(solve(BOARD).moves)
    assert (used, tables_ready(large=True)) == ([USUAL], False)
    prepare(large=True)
    solution = solve(BOARD)
    assert (used[-1], len(solution.moves), solution.optimal) == (BIGGER, fewest, True)
    assert checker.leads_home(BOARD, solution.moves)


@pytest.mark.skipif(not psutil.LINUX, reason="lists the files that a process has mapped")
def test_no_table_stays_mapped(empty_cache):
    def is_mapped():
        return any(str(empty_cache) in area.path for area in psutil.Process().memory_maps())

    prepare()
    solve(BOARD)
    assert not is_mapped()
    held = tables.mapped(USUAL)
    assert is_mapped()
    del held
