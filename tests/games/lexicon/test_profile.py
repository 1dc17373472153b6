import subprocess
import sys
from pathlib import Path

import pytest

from games.lexicon.profile import WordProfile, profile


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("Ran", WordProfile("run", True, False, True, "everyday")),
        ("dragon's", WordProfile("dragon", True, False, True, "everyday")),
        ("was", WordProfile("be", False, False, True, "everyday")),
        ("it's", WordProfile("it", False, False, True, "everyday")),
        ("don't", WordProfile("do", False, False, True, "everyday")),
        ("whispered", WordProfile("whisper", True, False, True, "everyday")),
        ("scampering", WordProfile("scamper", True, False, True, "less_common")),
        ("policies", WordProfile("policy", True, False, True, "rare")),
        ("paris", WordProfile("paris", True, True, True, "less_common")),
        ("Rose", WordProfile("rose", True, False, True, "everyday")),
        ("glomped", WordProfile("glomped", True, False, False, "rare")),
    ],
)
def test_profile(word, expected):
    assert profile(word) == expected


def test_the_words_of_childhood_are_everyday_however_seldom_they_are_printed():
    assert {profile(word).band for word in ("kitten", "pajamas", "tadpole", "hopscotch")} == {"everyday"}


def test_a_british_form_is_as_common_as_the_american():
    assert profile("flavours").band == profile("flavors").band == "everyday"


def test_a_worker_loads_neither_names_nor_suggestions():
    script = "import sys, games.lexicon.profile as p; p.profile('ran'); print(*sys.modules)"
    root = Path(__file__).parents[3]
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    assert {"games.lexicon.names", "games.lexicon.suggestions", "django"}.isdisjoint(loaded)
