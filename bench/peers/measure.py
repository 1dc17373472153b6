"""Installs the peers in a cache folder of their own, and measures one of them."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import psycopg
from platformdirs import user_cache_path

from bench.figures import say
from bench.peers.servers import Servers, program
from bench.usage import Load, cpu_seconds

HERE = Path(__file__).resolve().parent
_PINS = hashlib.sha256((HERE / "package.json").read_bytes() + (HERE / "requirements.txt").read_bytes())
TOOLS = user_cache_path("toutilix") / f"peers-{_PINS.hexdigest()[:12]}"
PYTHON = TOOLS / "venv/bin/python"
ENVIRONMENT = {
    **os.environ,
    "DJANGO_SETTINGS_MODULE": "textbook.settings",
    "DO_NOT_TRACK": "1",
    "NODE_ENV": "production",
    "NODE_PATH": str(TOOLS / "node_modules"),
    "PYTHONPATH": str(HERE),
}


def install() -> None:
    for needed in ("node", "npm", "initdb", "redis-server"):
        program(needed)
    if (TOOLS / "ready").exists():
        return
    say(f"Installing the peers in {TOOLS}")
    TOOLS.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(HERE / "package.json", TOOLS / "package.json")
    for command in (
        [sys.executable, "-m", "venv", "venv"],
        [PYTHON, "-m", "pip", "install", "--quiet", "-r", HERE / "requirements.txt"],
        # Leaving out peer dependencies leaves out Colyseus's optional PM2 metrics module.
        ["npm", "install", "--omit=peer", "--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"],
    ):
        subprocess.run(command, cwd=TOOLS, env=ENVIRONMENT, stdout=sys.stderr, check=True)
    (TOOLS / "ready").touch()


# A peer starts its servers and returns the name of its protocol in load.js.


def _textbook(servers: Servers) -> str:
    servers.start_postgres()
    servers.start_redis()
    subprocess.run([PYTHON, "-m", "django", "migrate", "--run-syncdb", "-v0"], env=servers.environment, check=True)
    daphne = [PYTHON, "-m", "daphne", "-v0", "-b", "127.0.0.1", "-p", servers.port, "textbook.asgi:application"]
    servers.start(servers.port, daphne)
    return "json"


def _boardgame_io(servers: Servers) -> str:
    servers.start(servers.port, ["node", HERE / "boardgameio.js", servers.port])
    return "boardgameio"


def _colyseus(servers: Servers) -> str:
    servers.start(servers.port, ["node", HERE / "colyseus.js", servers.port])
    return "colyseus"


PEERS = {"textbook": _textbook, "boardgame_io": _boardgame_io, "colyseus": _colyseus}


def measure(peer: str, tables: int, warm_up: float, seconds: float, rate: float = 0) -> Load:
    """Flat out, or at `rate` moves a second in all."""
    with Servers(ENVIRONMENT) as servers:
        load = ["node", HERE / "load.js", PEERS[peer](servers), servers.port, rate, tables, warm_up, seconds]
        cpu, result = {}, None
        for line in servers.spawn(load, stdout=subprocess.PIPE).stdout or ():
            if line.startswith("{"):
                result = json.loads(line)
            else:
                cpu[line.strip()] = sum(map(cpu_seconds, servers.pids))
        if result is None:
            raise RuntimeError(f"The load on {peer} failed:\n{(servers.folder / f'{servers.port}.log').read_text()}")
        if servers.database:
            _expect_rows(servers.database, result["accepted"])
    elapsed = result["moves"] / result["moves_per_s"]
    server, client = cpu["stop"] - cpu["start"], result["client_cores"] * elapsed
    return Load(result["moves"], elapsed, server, client, result["p50_ms"], result["p99_ms"])


def _expect_rows(database: str, accepted: int) -> None:
    with psycopg.connect(database) as connection:
        [(rows,)] = connection.execute("SELECT count(*) FROM textbook_move")
    if rows != accepted:
        raise RuntimeError(f"{rows} rows for {accepted} accepted moves")
