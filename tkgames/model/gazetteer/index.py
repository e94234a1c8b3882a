"""A sorted list of `key<tab>value` lines, searched by bisection, so loading parses nothing.

Sorted order also tells whether any key begins with a given stem. That cuts short the searches for
other spellings and for slips, which would otherwise try thousands of candidates.
"""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

Rules = Mapping[str, tuple[str, ...]]

_LONGEST_RULE = 3
_AFTER_ALL = "\U0010ffff"


class Index:
    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines

    def __contains__(self, key: str) -> bool:
        return self._has_stem(key + "\t")

    def values(self, key: str) -> list[str]:
        stem = key + "\t"
        start = bisect_left(self._lines, stem)
        end = bisect_left(self._lines, stem + _AFTER_ALL, start)
        return [line[len(stem) :] for line in self._lines[start:end]]

    def respellings(self, text: str, rules: Rules) -> list[str]:
        """The keys that come of replacing each run of the text by one of its rule's choices."""
        stems: list[dict[str, None]] = [{} for _ in range(len(text) + 1)]  # ordered sets
        stems[0][""] = None
        for start in range(len(text)):
            if not stems[start]:
                continue
            for end in range(start + 1, min(start + _LONGEST_RULE, len(text)) + 1):
                for choice in rules.get(text[start:end], ()):
                    for stem in stems[start]:
                        if self._has_stem(stem + choice):
                            stems[end][stem + choice] = None
        return [key for key in stems[-1] if key in self]

    def slips(self, text: str, keep_initial: bool) -> list[str]:
        """The keys that have one letter more, fewer or different, or two letters swapped."""
        found: set[str] = set()
        for at in range(int(keep_initial), len(text) + 1):
            stem, rest = text[:at], text[at:]
            if not self._has_stem(stem):
                break
            tries = [stem + rest[1:], stem + rest[1:2] + rest[:1] + rest[2:]]
            for longer in self._continuations(stem):
                tries += (longer + rest, longer + rest[1:])
            found.update(key for key in tries if self._has_stem(key + "\t"))
        return sorted(found - {text})

    def within_two_slips(self, text: str, kept: int) -> list[str]:
        """The keys within two slips that share the first `kept` letters. Slow on a big index."""
        start = bisect_left(self._lines, text[:kept])
        end = bisect_left(self._lines, text[:kept] + _AFTER_ALL, start)
        keys = dict.fromkeys(line.partition("\t")[0] for line in self._lines[start:end])
        return [key for key in keys if _is_within(2, text[kept:], key[kept:])]

    def _has_stem(self, stem: str) -> bool:
        at = bisect_left(self._lines, stem)
        return at < len(self._lines) and self._lines[at].startswith(stem)

    def _continuations(self, stem: str) -> Iterator[str]:
        """The stem with each letter that follows it in some key."""
        at = bisect_left(self._lines, stem + " ")  # past the lines whose key is the stem itself
        while at < len(self._lines) and self._lines[at].startswith(stem):
            longer = self._lines[at][: len(stem) + 1]
            yield longer
            at = bisect_left(self._lines, longer + _AFTER_ALL, at)


def _is_within(slips: int, a: str, b: str) -> bool:
    if abs(len(a) - len(b)) > slips:
        return False
    if not slips or not a or not b:
        return slips > 0 or a == b
    if a[0] == b[0]:
        return _is_within(slips, a[1:], b[1:])
    rests = [(a[1:], b[1:]), (a[1:], b), (a, b[1:])]
    if a[:2] == b[1::-1]:
        rests.append((a[2:], b[2:]))
    return any(_is_within(slips - 1, *rest) for rest in rests)
