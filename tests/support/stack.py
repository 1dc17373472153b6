"""The services of docker-compose.yml as plain processes on loopback. Only addresses and folders are changed."""

import json
from contextlib import ExitStack

import httpx
import yaml

from bench.ports import reserved_port
from tests.support.processes import PATIENCE, eventually, job, run
from tests.support.servers import NO_WAITS, ROOT

COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text())
SERVICES = COMPOSE["services"]
WEB = [address.partition(":")[0] for address in SERVICES["proxy"]["environment"]["TOUTILIX_WEB"].split()]

QUICK_CLOCKS = {
    "DJANGO_SETTINGS_MODULE": "tests.support.server_settings",
    "PYTHONPATH": ROOT,
    "TEST_TIMINGS": json.dumps(NO_WAITS),
    "TEST_FRAMES_PER_SECOND": 1000,
}


class Stack(ExitStack):
    def __init__(self, folder, storage):
        super().__init__()
        self.folder, self.jobs = folder, {}
        self.url, self.http_port = f"https://localhost:{self._port()}", self._port()
        self.addresses = {name: f"127.0.0.1:{self._port()}" for name in WEB}
        self.authority = folder / "proxy/caddy/pki/authorities/local/root.crt"
        self._local = {
            **storage,
            "PGPASSWORD": "made up",
            "TOUTILIX_SECRET_KEY": "a made-up key for the tests, as long as Django asks for",
            "TOUTILIX_URL": self.url,
            "TOUTILIX_LISTEN": "127.0.0.1",
            "TOUTILIX_PROXIES": "127.0.0.1",
            "TOUTILIX_TLS": "internal",
            "TOUTILIX_WEB": " ".join(self.addresses.values()),
            "HTTP_PORT": self.http_port,
        }

    def _port(self):
        return self.enter_context(reserved_port())

    def variables(self, service):
        """Those that the file gives the service, and those that its image does."""
        folder = self.folder / service
        folder.mkdir(exist_ok=True)
        given = {
            name: "" if value == f"${{{name}:-}}" else self._local[name]
            for name, value in SERVICES[service]["environment"].items()
        } | {"cwd": folder}
        if service == "proxy":
            return given | {"XDG_DATA_HOME": folder, "XDG_CONFIG_HOME": folder, "PROXY_LISTEN": "127.0.0.1"}
        return given | {"TOUTILIX_DATA": folder, "PORT": self.addresses.get(service, "").partition(":")[2]}

    def start(self, service, *options, name=None):
        command = [part.replace("/etc/caddy", str(ROOT)) for part in SERVICES[service]["command"]]
        started = job(*command, *options, **self.variables(service), **QUICK_CLOCKS)
        self.jobs[name or service] = self.enter_context(started)
        return self.jobs[name or service]

    def process_at(self, address):
        return next(self.jobs[name].process for name in WEB if self.addresses[name] == address)

    def run(self, service, *command):
        return run(*command, **self.variables(service))

    def is_healthy(self, service):
        return (
            self.run(service, "sh", "-c", SERVICES[service]["healthcheck"]["test"].replace("$$", "$")).returncode == 0
        )

    def up(self):
        assert self.start("migrate").process.wait() == 0
        for service in [*WEB, "beat"]:
            self.start(service)
        self.start("worker", "--loglevel=INFO")
        for replica in range(1, SERVICES["worker"]["deploy"]["replicas"]):  # a container has a host name of its own
            self.start("worker", "--loglevel=INFO", f"--hostname=replica-{replica}", name=f"worker-{replica}")
        for service in WEB:
            self.jobs[service].wait_for("Ctrl-C")
            assert self.is_healthy(service)
        self.start("proxy").wait_for("certificate obtained")

    def wait_for_https(self):
        def answers():
            try:
                return httpx.get(f"{self.url}/ready/", timeout=PATIENCE).is_success
            except httpx.ConnectError:  # the new certificate is not loaded yet
                return False

        eventually(answers)
