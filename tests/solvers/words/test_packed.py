import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.words import packed


@given(st.lists(st.text("abя", min_size=1, max_size=3)), st.text("abя ", max_size=4))
def test_it_agrees_with_a_set(words, other):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(packed, "_BUCKETS", 2)
        kept = packed.PackedWords(words)
        assert (sorted(kept), len(kept)) == (sorted(set(words)), len(set(words)))
        assert all(word in kept for word in words)
        assert (other in kept) == (other in words)
