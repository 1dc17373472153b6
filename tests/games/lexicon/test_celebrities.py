from collections import Counter

import pytest

from bench.lexicon.names import famous, made_up, matched, missed, misspelled, slipped
from games.lexicon import judge
from games.lexicon.house import NO_HOUSE_WORDS, HouseWords
from games.lexicon.letters import squash
from games.lexicon.names import best_known_names, blocked_people, celebrities, listed_names, name_index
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
        ("John Quixote Kennedy", "John Kennedy"),
        ("Albert Zyx Quiz Einstein", "Albert Einstein"),
        ("Simba the Lion", "Simba"),
        ("Sonic the Hedghog", "Sonic the Hedgehog"),
        ("Master Yoda", "Yoda"),
        ("t swift", "T. Swift"),
    ],
)
def test_misspellings_titles_and_middle_names_gain_no_letters(typed, form):
    found = verdict(typed)
    assert (found.kind, found.form) == ("listed", form)


def test_an_unlisted_name_loses_its_titles_and_middle_names_too():
    assert verdict("Dr. Nora Quincy van Plum Jr.") == NameVerdict("unlisted", "Nora van Plum", "Nora van Plum")


@pytest.mark.parametrize(
    "typed",
    ["Tom Banks", "Emma Wilson", "Michael Gordon", "Karen Williams", "Ed Williams", "Mark Lee", "Dick Pemberton"],
)
def test_other_full_names_stay_unlisted(typed):
    assert verdict(typed) == NameVerdict("unlisted", typed, typed)


@pytest.mark.parametrize("typed", ["Albert", "julius", "MICHAEL", "James", "Serena"])
def test_a_first_name_alone_does_not_count(typed):
    assert verdict(typed).kind == "first_name"


@pytest.mark.parametrize("typed", ["TQS", "t.q.s.", "T Q S", "tqs"])
def test_unlisted_initials_are_marked(typed):
    assert verdict(typed) == NameVerdict("unlisted", "TQS", "TQS", initials=True)


@pytest.mark.parametrize(
    "typed",
    [
        "Big Dick",
        "Dick Head",
        "Mike Hunt",
        "Sh1t Face",
        "A.S.S.",
        "Albert Fucking Einstein",
        "Harry Shitter",
        "Clark Kunt",
        "Donald Fuk",
        "$hit Face",
        "Big A$$",
        "Shrek (s/h/i/t)",
        "Shrek (fuck)",
        "Shrek the Fucker",
        "Shrek/shit",
        "Fucker's Shrek",
        "Dick",
        "Hooker",
    ],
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
        ("Hope Plum", "unlisted"),
        ("Shrek (Ben)", "classmate"),
        ("Albert Ben Einstein", "classmate"),
        ("Shrek the Ben", "classmate"),
        ("Shrek/Ben", "classmate"),
        ("Ben's Shrek", "classmate"),
        ("Ben Stiller", "listed"),
        ("Ben Stiler", "listed"),
    ],
)
def test_words_outside_a_listed_name_are_checked_for_classmates(typed, kind):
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


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        ("Beyonsay", "Beyoncé"),
        ("Baytoven", "Beethoven"),
        ("Leonardo Davinchy", "Leonardo da Vinci"),
        ("Arnold Shwartzaneger", "Arnold Schwarzenegger"),
        ("Hermyonee Granger", "Hermione Granger"),
        ("Taylorswfit", "Taylor Swift"),
        ("Dumble Door", "Dumbledore"),
        ("Martin Luther King, Jr.", "Martin Luther King"),
        ("King Henry the Eighth", "Henry VIII"),
        ("Louis the 14th", "Louis XIV"),
        ("Henry VIII of England", "Henry VIII"),
        ("Napoleon I", "Napoleon"),
        ("William, Prince of Wales", "Prince William"),
        ("Prince Harry, Duke of Sussex", "Prince Harry"),
        ("Madonna (entertainer)", "Madonna"),
        ("Dwayne “The Rock” Johnson", "Dwayne Johnson"),
        ("Timothee Chalamet", "Timothée Chalamet"),
        ("Ohtani Shohei", "Shohei Ohtani"),
        ("Curie, Marie", "Marie Curie"),
        ("Elsa from Frozen", "Elsa"),
        ("Weeknd", "The Weeknd"),
        ("T. Swift", "Taylor Swift"),
        ("V. Williams", "Venus Williams"),
        ("V. van Gogh", "Vincent van Gogh"),
        ("Seleucus I Nicator", "Seleucus I"),
        ("Brittany Spears", "Britney Spears"),
        ("Spidey", "Spider-Man"),
        ("Princess Leia Organa", "Princess Leia"),
        ("Woody in Toy Story", "Woody"),
        ("Disney's Aladdin", "Aladdin"),
        ("Batman/Bruce Wayne", "Batman"),
        ("Tom & Jerry", "Tom and Jerry"),
        ("Gilbert du Motier, Marquis de Lafayette", "Marquis de Lafayette"),
    ],
)
def test_a_childs_spelling_and_an_encyclopedias_title_name_the_same_person(typed, listed):
    found = verdict(as_name(typed))
    assert (found.kind, found.celebrity) == ("listed", verdict(listed).celebrity)


@pytest.mark.parametrize(
    "typed",
    ["Smith, Karen", "Henry XIII", "Ramesses XI", "banana", "Bob the Plumber", "Q. Swift", "Ravi Verma", "Amy Watson"],
)
def test_part_of_a_listed_name_is_not_enough(typed):
    assert verdict(typed).kind == "unlisted"


@pytest.mark.parametrize("pairs", [lambda: misspelled(held_out=True), lambda: slipped(300)], ids=["written", "slips"])
def test_nine_in_ten_misspelled_names_are_matched(pairs):
    assert len(missed(pairs())) <= 0.1 * len(pairs())


@pytest.mark.parametrize("file", ["famous_people", "famous_characters"])
def test_the_much_looked_up_are_matched(file):
    names = famous(file)
    assert len(matched(names)) >= 0.98 * len(names) > 300


def test_made_up_names_are_seldom_taken_for_misspellings():
    unlisted = [name for name in made_up()[::9] if not name_index().exact(name)]
    assert len(unlisted) > 1000
    assert len(matched(unlisted)) <= 0.01 * len(unlisted)


SHOCKING = ["Jeffrey Dahmer", "Jeffery Dommer", "dahmer", "Mia Kalifa", "Bin Ladin", "Unabomber", "Ted Bundy Fan"]


@pytest.mark.parametrize(
    "typed",
    [
        *SHOCKING,
        "Shrek (Ted Bundy)",
        "J. Dahmer",
        "Dahmer the Great Guy",
        "Shrek/Dahmer",
        "Shrek/Ted Bundy",
        "Ted Bundy's Shrek",
    ],
)
def test_names_given_to_shock_are_blocked(typed):
    assert verdict(typed).kind == "unsuitable"


@pytest.mark.parametrize("typed", ["Adolf Hitler", "Stalin", "Genghis Khan", "Wiz Khalifa"])
def test_dictators_and_namesakes_are_listed(typed):
    assert verdict(typed).kind == "listed"


@pytest.mark.parametrize("typed", ["Bill Cosby", "Harvey Weinstein", "R. Kelly", "O. J. Simpson", "Al Capone"])
def test_a_crime_does_not_unlist_someone_known_for_other_work_or_from_history(typed):
    assert verdict(typed).kind == "listed"


@pytest.mark.parametrize("typed", ["Ted Kaczynski", "Ted Kazinsky", "Unabomber", "Theodore Kaczynsky"])
def test_the_teacher_allows_a_blocked_person_by_listing_them(typed):
    house = HouseWords.of(names=["Ted Kaczynski"])
    found = verdict(typed, house)
    assert (found.kind, found.celebrity) == ("listed", "Ted Kaczynski")
    assert verdict("Ted Bundy", house).kind == "unsuitable"


def test_every_blocked_form_is_blocked():
    forms = [form for person in blocked_people() for form in (person.name, *person.other_forms)]
    assert [form for form in forms if verdict(as_name(form)).kind != "unsuitable"] == []


def test_the_best_known_come_from_every_field():
    assert {"Albert Einstein", "Serena Williams", "Taylor Swift", "Mickey Mouse"} <= set(best_known_names())
    assert len(best_known_names()) < 1000


def test_the_list_is_long_and_has_nobody_twice():
    counts = Counter(map(squash, listed_names()))
    assert len(counts) >= 8000
    assert [name for name, count in counts.items() if count > 1] == []


def test_every_listed_form_can_be_typed_and_names_its_own_celebrity():
    forms = [(form, one.name) for one in celebrities() for form in (one.name, *one.other_forms)]
    assert [(form, name) for form, name in forms if verdict(as_name(form)).celebrity != name] == []
