"""A set of words in a tenth of the memory of Python's own."""

from collections.abc import Iterable, Iterator, Set

_BUCKETS = 4096


class PackedWords(Set[str]):
    """A word's hash picks its bucket, in which each word has a space on both sides."""

    def __init__(self, words: Iterable[str]) -> None:
        self._buckets = [bytearray(b" ") for _ in range(_BUCKETS)]
        for word in words:
            bucket, ending = self._buckets[hash(word) % _BUCKETS], word.encode() + b" "
            if b" " + ending not in bucket:
                bucket += ending

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or " " in word:
            return False
        return f" {word} ".encode(errors="replace") in self._buckets[hash(word) % _BUCKETS]

    def __iter__(self) -> Iterator[str]:
        return (word for bucket in self._buckets for word in bucket.decode().split())

    def __len__(self) -> int:
        return sum(bucket.count(b" ") - 1 for bucket in self._buckets)
