import pytest

from games.lexicon import judge
from games.lexicon.house import NO_HOUSE_WORDS, HouseWords
from games.lexicon.names import celebrities, listed_names
from games.rules.text import as_name
from games.rules.verdicts import NameQuestion, NameVerdict


def verdict(text, house=NO_HOUSE_WORDS):
    return judge.in_full(NameQuestion(text), house)


@pytest.mark.parametrize(
    ("typed", "form", "celebrity"),
    [
        ("julius caesar", "Julius Caesar", "Julius Caesar"),
        ("Marie Curie", "Marie Curie", "Marie Curie"),
        ("Einstein", "Einstein", "Albert Einstein"),
        ("J.F.K.", "JFK", "John F. Kennedy"),
        ("beyonce", "Beyoncé", "Beyoncé"),
        ("Pikachu", "Pikachu", "Pikachu"),
        ("van gogh", "van Gogh", "Vincent van Gogh"),
        ("spider man", "Spider-Man", "Spider-Man"),
        ("Dick Van Dyke", "Dick Van Dyke", "Dick Van Dyke"),
        ("Moby Dick", "Moby Dick", "Moby Dick"),
        ("Hitchcock", "Hitchcock", "Alfred Hitchcock"),
    ],
)
def test_listed_forms_are_found_at_once(typed, form, celebrity):
    assert judge.at_once(NameQuestion(typed), NO_HOUSE_WORDS) == NameVerdict("listed", form, celebrity)


@pytest.mark.parametrize(
    ("typed", "form"),
    [
        ("Einstine", "Einstein"),
        ("Albert Instine", "Albert Einstein"),
        ("Micheal Jordon", "Michael Jordan"),
        ("Julius Ceaser", "Julius Caesar"),
        ("Mary Curie", "Marie Curie"),
        ("Tailor Swift", "Taylor Swift"),
        ("Pickachoo", "Pikachu"),
        ("Leonardo Davinchi", "Leonardo da Vinci"),
        ("Moby Dik", "Moby Dick"),
        ("President Lincoln", "Lincoln"),
        ("Sir Isaac Newtun", "Isaac Newton"),
        ("John Fitzgerald Kennedy", "John Kennedy"),
        ("Albert Zyx Quiz Einstein", "Albert Einstein"),
    ],
)
def test_misspellings_titles_and_middle_names_gain_no_letters(typed, form):
    found = verdict(typed)
    assert (found.kind, found.form) == ("listed", form)


def test_an_unlisted_name_loses_its_titles_and_middle_names_too():
    assert verdict("Dr. Nora Quincy van Plum Jr.") == NameVerdict("unlisted", "Nora van Plum", "Nora van Plum")


@pytest.mark.parametrize("typed", ["Tom Banks", "Emma Wilson", "Michael Gordon", "Priya Newton", "Dick Cheney"])
def test_other_full_names_stay_unlisted(typed):
    assert verdict(typed) == NameVerdict("unlisted", typed, typed)


@pytest.mark.parametrize("typed", ["Albert", "julius", "MICHAEL", "James", "Serena"])
def test_a_first_name_alone_does_not_count(typed):
    assert verdict(typed).kind == "first_name"


@pytest.mark.parametrize("typed", ["TQS", "t.q.s.", "T Q S", "tqs"])
def test_unlisted_initials_are_marked(typed):
    assert verdict(typed) == NameVerdict("unlisted", "TQS", "TQS", initials=True)


@pytest.mark.parametrize(
    "typed", ["Big Dick", "Dick Head", "Mike Hunt", "Sh1t Face", "A.S.S.", "Albert Fucking Einstein", "Harry Shitter"]
)
def test_unlisted_text_goes_through_the_filter(typed):
    assert verdict(typed).kind == "unsuitable"


def test_a_shared_last_name_goes_to_the_first_in_the_list():
    first = next(name for name in listed_names() if name.endswith(" Williams"))
    assert verdict("Williams").celebrity == first == "Serena Williams"


@pytest.mark.parametrize(
    ("typed", "kind"),
    [
        ("Ben Stinky", "classmate"),
        ("Hope Brown", "classmate"),
        ("Dick", "classmate"),
        ("Hope Solo", "unlisted"),
        ("Ben Stiller", "listed"),
        ("Ben Stiler", "listed"),
    ],
)
def test_only_unlisted_names_are_checked_for_classmates(typed, kind):
    assert verdict(typed, HouseWords.of(["Ben", "Hope", "Brown", "Dick"])).kind == kind


def test_the_teacher_can_allow_classmates_but_not_insults():
    house = HouseWords.of(["Ben", "Dick"], allow_classmates=True)
    assert verdict("Ben Plum", house).kind == "unlisted"
    assert verdict("Big Dick", house).kind == "unsuitable"


@pytest.mark.parametrize(
    ("typed", "form"),
    [("nora quimbleton", "Nora Quimbleton"), ("Quimbleton", "Quimbleton"), ("Nora Kwimbelton", "Nora Quimbleton")],
)
def test_the_teachers_names_work_like_the_products(typed, form):
    house = HouseWords.of(["Nora"], names=["Nora Quimbleton", " "])
    assert verdict(typed, house) == NameVerdict("listed", form, "Nora Quimbleton")
    assert verdict(typed).kind == "unlisted"


def test_every_listed_form_can_be_typed_and_names_its_own_celebrity():
    assert len(set(listed_names())) == len(listed_names()) >= 1500
    for celebrity in celebrities():
        for form in (celebrity.name, *celebrity.other_forms):
            assert verdict(as_name(form)) == NameVerdict("listed", form, celebrity.name)
