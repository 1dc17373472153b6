from contextlib import suppress

import psutil


def cpu_seconds(pid: int, children: bool = True) -> float:
    """User and system time of a process and, unless told otherwise, of its living and finished children."""
    root, total = psutil.Process(pid), 0.0
    if not children:
        return sum(root.cpu_times()[:2])
    for process in [root, *root.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total
