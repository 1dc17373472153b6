import sys
from argparse import ArgumentParser
from collections import Counter
from typing import Any

from django.core.management import BaseCommand, CommandError

from toutilix_edu.doctor.examination import examine
from toutilix_edu.doctor.findings import Verdict

LONGEST_WAIT = 600


class Command(BaseCommand):
    help = "Check the database, Redis, worker, disk and settings, and say how to fix each. Exits with 1 on a failure."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--wait", type=float, default=6, metavar="SECONDS", help="for the worker; default: 6")

    def handle(self, *args: Any, wait: float, **options: Any) -> None:
        if not 0 < wait <= LONGEST_WAIT:
            raise CommandError(f"--wait must be more than 0 and at most {LONGEST_WAIT} seconds.")
        styles = {Verdict.OK: self.style.SUCCESS, Verdict.WARNING: self.style.WARNING, Verdict.FAILED: self.style.ERROR}
        verdicts = Counter[Verdict]()
        for subject, finding in examine(wait):
            verdicts[finding.verdict] += 1
            self.stdout.write(f"{styles.get(finding.verdict, str)(f'{finding.verdict:8}')} {subject:9} {finding.text}")
            if finding.fix:
                self.stdout.write(f"{'':18} Fix: {finding.fix}")
        self.stdout.write(f"\nFailures: {verdicts[Verdict.FAILED]}. Warnings: {verdicts[Verdict.WARNING]}.")
        if verdicts[Verdict.FAILED]:
            sys.exit(1)
