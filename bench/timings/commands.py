"""Each `toutilix` command, with its start-up. `serve` and `rebuild_analytics` are also timed with play."""

from time import perf_counter

from bench.figures import Figure
from bench.product import EMAIL, Site
from classrooms.simulation.roster import made_up_names

_INPUTS = {
    "words": ["dragon", "becuase", "castel", "the", "princess"] * 7,
    "names": ["Albert Einstein", "Albert Instine", "Barnaby Fizzwick", "Cleopatra", "Harry Poter"] * 7,
    "class": made_up_names(35),
}


def figures(site: Site, quick: bool) -> list[Figure]:
    files = {name: site.data / f"{name}.txt" for name in _INPUTS}
    for name, lines in _INPUTS.items():
        files[name].write_text("\n".join(lines), encoding="utf-8")
    commands = {
        "help": (["help"], "the list of commands"),
        "migrate": (["migrate"], "with nothing to do"),
        "invite_teacher": (["invite_teacher"], "one link"),
        "judge_words": (["judge", "words", str(files["words"])], "35 words"),
        "judge_names": (["judge", "names", str(files["names"])], "35 names"),
        "preview_roster": (["preview_roster", str(files["class"])], "35 students"),
        "doctor": (["doctor"], "with nothing wrong"),
        "backup": (["backup"], "a few short lessons"),
        "export_student": (["export_student", "1", str(site.data / "student.zip")], "one short lesson"),
    }
    if not quick:
        commands |= {
            "rebuild_analytics": (["rebuild_analytics", "--classroom=1"], "one short lesson"),
            "demo": (["demo", f"--teacher={EMAIL}"], "a term's history"),
            "simulate": (["simulate"], "a game of Story for 28, on a server of its own"),
        }
    return [Figure(f"{name}_s", _seconds(site, arguments), what) for name, (arguments, what) in commands.items()]


def _seconds(site: Site, arguments: list[str]) -> float:
    began = perf_counter()
    site.server.manage(*arguments)
    return perf_counter() - began
