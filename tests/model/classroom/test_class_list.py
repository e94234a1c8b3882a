import pytest
from hypothesis import given
from hypothesis import strategies as st

from tkgames.model.classroom.class_list import ListError, names_in, shortened
from tkgames.model.text import MAX_NAME

NAMES = ["Ана Петровска", "Jürgen Müller", "Mary-Jo O'Neil"]


@pytest.mark.parametrize(
    "pasted",
    [
        "Ана Петровска\nJürgen Müller\nMary-Jo O'Neil",
        "\ufeffАна  Петровска\r\n\r\n Ju\u0308rgen Müller \r\nMary-Jo O'Neil\r\n",
        "Ана Петровска, Jürgen Müller; Mary-Jo O'Neil",
        "1. Ана Петровска\n2) Jürgen Müller\n3 Mary-Jo O'Neil",
        "• Ана Петровска,\n• Jürgen Müller,\n• Mary-Jo O'Neil",
        "Nr.\tVorname\tNachname\n1\tАна\tПетровска\n2\tJürgen\tMüller\n3\tMary-Jo\tO'Neil",
        'Име и презиме\nАна Петровска\t6b\ta@b.mk\nJürgen;Müller\n"Mary-Jo O\'Neil"\t1.2.2015',
    ],
)
def test_a_list_reads_the_same_however_it_was_kept(pasted):
    assert names_in(pasted) == NAMES


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Anna\tSchüler\nBen\tMeier", ["Anna Schüler", "Ben Meier"]),
        ("Meier\tBen\nSchüler\tAnna", ["Meier Ben", "Schüler Anna"]),
        ("Name\tPhoto\nAna\tYes\nBen\tNo", ["Ana", "Ben"]),
        ("Schüler\tGeburtstag\nAnna\t1.2.2015", ["Anna"]),
        ("6b\nSchüler\tGeburtstag\nAnna\t1.2.2015", ["Anna"]),
        ("No\tStudent\n1\tAna\nNo\tStudent\n2\tBen", ["Ana", "Ben"]),
    ],
)
def test_a_pupil_is_not_taken_for_a_header(pasted, names):
    assert names_in(pasted) == names


@pytest.mark.parametrize(
    "pasted",
    [
        "Surname\tFirst name\tSex\tForm\nLee\tAna\tF\tVI-b\nRoth\tBen\tM\t",
        "Nr.;Zuname;Vorname;Geschlecht;Name der Mutter\n1;Lee;Ana;w;Eva Lee\n2;Roth;Ben;m;",
        "\tПрезиме\tИме на родител\tИме\tПол\n1\tLee\tИван\tAna\tж\n2\tRoth\t\tBen\tм",
        "Class 6b, 2026\t\t\nSurname\tFirst name\tSex\nLee\tAna\tF\nRoth\tBen\tM",
        "No.,Surname,First name,Sex\n1,Lee,Ana,F\n2,Roth,Ben,M",
        "Lee\tAna\nSurname\tFirst name\nRoth\tBen",
        "Name\tUsername\nLee Ana\talee\nRoth Ben",
    ],
)
def test_under_a_header_only_the_pupils_names_count(pasted):
    assert names_in(pasted) == ["Lee Ana", "Roth Ben"]


def test_a_comma_in_each_line_divides_no_name():
    assert names_in("Müller, Jürgen\nO'Neil, Mary") == ["Müller, Jürgen", "O'Neil, Mary"]


@pytest.mark.parametrize(
    ("pasted", "cause"), [("Ana\n" * 302, "too-many"), ("Ana\n" + "Long " * 20, "too-long")]
)
def test_past_its_limits_a_list_is_refused(pasted, cause):
    with pytest.raises(ListError, match=cause):
        names_in(pasted)


@given(st.text(max_size=60))
def test_every_name_fits_a_tag(pasted):
    assert all(0 < len(shortened(name)) <= MAX_NAME for name in names_in(pasted))


def test_a_long_name_keeps_the_initial_of_its_surname():
    assert shortened("Aleksandra Stojanovska") == "Aleksandra S."
