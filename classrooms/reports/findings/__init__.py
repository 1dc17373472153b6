"""From figures to an action: each student's needs, growth and strengths."""

from classrooms.reports.findings.finding import Finding, Findings
from classrooms.reports.findings.gathering import findings_by_student, findings_of

__all__ = ["Finding", "Findings", "findings_by_student", "findings_of"]
