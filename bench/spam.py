"""How well screening holds the spam in a labelled file. docs/owners/spam.md has the method."""

import argparse
import csv
import os
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import django
from django.core.management import call_command
from django.db import transaction

SIZES = [20, 50, 100, 300, None]
FOLDS = 4
LABELS = {
    **dict.fromkeys(["1", "1.0", "spam", "true", "yes"], True),
    **dict.fromkeys(["0", "0.0", "ham", "false", "no"], False),
}


class Sample(NamedTuple):
    group: str
    is_spam: bool
    text: str


def read_samples(path: Path) -> list[Sample]:
    """Columns `spam` and `text`. A third, such as `video`, names the groups that take turns."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        reader = csv.reader(file)
        names = [name.strip().lower() for name in next(reader, [])]
        if not {"spam", "text"} <= set(names):
            raise ValueError(f"line 1 must name the columns spam and text, with commas: {names}")
        group = next(
            (name for name in ["video", *names] if name in set(names) - {"spam", "text", ""}), ""
        )
        samples = []
        for cells in filter(lambda cells: "".join(cells).strip(), reader):
            row = dict(zip(names, cells, strict=False))
            is_spam = LABELS.get(row.get("spam", "").strip().lower())
            if is_spam is None or "text" not in row or any(cells[len(names) :]):
                raise ValueError(f"line {reader.line_num} needs a spam of 1 or 0, and one text")
            samples.append(Sample(row[group].strip() if group else "", is_spam, row["text"]))
    if len({sample.is_spam for sample in samples}) < 2:
        raise ValueError("it needs both spam and real comments")
    if not 2 <= len({sample.group for sample in samples}) <= 20:
        return [sample._replace(group=str(n % FOLDS)) for n, sample in enumerate(samples)]
    return samples


def mostly_spam(lessons: list[Sample], size: int | None) -> list[Sample]:
    spam = [each for each in lessons if each.is_spam][: size and size * 9 // 10]
    return spam + [each for each in lessons if not each.is_spam][: len(spam) // 9]


def as_they_come(lessons: list[Sample], size: int | None) -> list[Sample]:
    return lessons[:size]


def judge(lessons: list[Sample], trials: list[Sample]) -> Counter[str]:
    """Moderate the lessons on an empty site, then screen the trials."""
    from doors.comments import text
    from doors.comments.models import Comment, Policy, Status
    from doors.comments.spam import screening
    from doors.comments.spam.learner.worker import learner

    tally: Counter[str] = Counter()
    with transaction.atomic():
        Comment.objects.bulk_create(
            Comment(
                thread_id="roundup",
                body=text.clean_body(each.text),
                status=Status.SPAM if each.is_spam else Status.APPROVED,
            )
            for each in lessons
        )
        tally["awake"] = learner.refresh().knows_enough
        for trial in trials:
            status, reason = screening.screen("", text.clean_body(trial.text), Policy.OPEN)
            kind = "spam" if trial.is_spam else "real"
            tally[kind] += 1
            tally[f"{kind} held"] += status == Status.HELD
            tally[f"{kind} learned"] += screening.LEARNED in reason
        transaction.set_rollback(True)
    return tally


def print_curve(
    samples: list[Sample], choose: Callable[[list[Sample], int | None], list[Sample]], draws: int
) -> None:
    groups = sorted({sample.group for sample in samples})
    print("Lessons  Learner on  Spam held  Real held by the learner (worst draw)  Real held at all")
    for size in SIZES:
        tallies = []
        for seed in range(1 if size is None and choose is as_they_come else draws):
            tallies.append(Counter[str]())
            for group in groups:
                lessons = [sample for sample in samples if sample.group != group]
                random.Random(seed).shuffle(lessons)
                trials = [sample for sample in samples if sample.group == group]
                tallies[-1] += judge(choose(lessons, size), trials)
        total = sum(tallies, Counter[str]())
        worst = max(each["real learned"] / each["real"] for each in tallies)
        print(
            f"{size or 'all':>7}  {total['awake'] / len(groups) / len(tallies):10.0%}"
            f"  {total['spam held'] / total['spam']:9.1%}"
            f"  {total['real learned'] / total['real']:24.1%} {f'({worst:.1%})':>12}"
            f"  {total['real held'] / total['real']:16.1%}"
        )
    first = tallies[0]
    print(f"With all: {first['spam held']} spam held, {first['real learned']} real by the learner.")


def start_empty_site(folder: str) -> None:
    for name in [name for name in os.environ if name.startswith(("LOGFILE_", "DATABASE_URL"))]:
        del os.environ[name]
    os.environ.update(LOGFILE_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="logfile.settings")
    django.setup()
    call_command("migrate", verbosity=0)
    from doors.comments.spam.learner.worker import learner

    # Its thread would see no lessons, since none is ever committed.
    learner.watching.acquire()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.spam", description=__doc__)
    parser.add_argument("file", type=Path, help="a UTF-8 CSV file with columns spam and text")
    parser.add_argument("--draws", type=int, default=5, choices=range(1, 21), metavar="1..20")
    options = parser.parse_args()
    try:
        samples = read_samples(options.file)
    except (OSError, ValueError, csv.Error) as error:
        sys.exit(f"{options.file}: {error}")
    spam = sum(sample.is_spam for sample in samples)
    groups = len({sample.group for sample in samples})
    print(f"{spam:,} spam and {len(samples) - spam:,} real. {groups} groups are judged in turn.")
    with tempfile.TemporaryDirectory() as folder:
        start_empty_site(folder)
        print("\nLessons as they come")
        print_curve(samples, as_they_come, options.draws)
        print("\nNine lessons in ten are spam")
        print_curve(samples, mostly_spam, options.draws)


if __name__ == "__main__":
    main()
