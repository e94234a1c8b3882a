import pytest

from tkgames.model.gazetteer import ALPHABETS, letter_for, same_name


@pytest.mark.parametrize(
    ("text", "language", "letter"),
    [
        ("b", "en", "B"),
        ("ä", "de", "A"),
        ("b", "mk", "Б"),
        ("ѓ", "mk", "Ѓ"),
        ("sh", "mk", "Ш"),
        ("Š", "mk", "Ш"),
        ("dž", "mk", "Џ"),
        ("q", "mk", None),
        ("ы", "mk", None),
        ("Б", "en", None),
        ("ß", "de", None),
        ("ab", "en", None),
        ("7", "en", None),
        ("", "mk", None),
    ],
)
def test_letter_for(text, language, letter):
    assert letter_for(text, language) == letter


def test_every_letter_means_itself():
    for language, alphabet in ALPHABETS.items():
        assert "".join(letter_for(letter.lower(), language) for letter in alphabet) == alphabet


@pytest.mark.parametrize(
    ("a", "b", "same"),
    [
        ("Groß-Gerau", "gross gerau", True),
        ("München", "Muenchen", True),
        ("Штип", "Stip", True),
        ("Ѓорче", "Г\u0301орче", True),
        ("Ѓорче", "Горче", False),
        ("Штип", "Стип", False),
        ("11 Октомври", "11 oktomvri", True),
        ("8 март", "8 maj", False),
        ("Bonn", "Bern", False),
    ],
)
def test_same_name(a, b, same):
    assert same_name(a, b) is same
    assert same_name(b, a) is same
