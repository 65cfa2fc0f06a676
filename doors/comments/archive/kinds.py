"""What a type of record does in an export and an import. An app above can define its own."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple, Self

from django.core.exceptions import ValidationError
from django.db.models import Model, QuerySet
from django.utils.text import Truncator

from doors.comments.archive import values
from doors.comments.archive.disk_table import DiskTable, Key
from doors.comments.archive.faults import Damaged
from doors.comments.archive.summary import Summary
from doors.comments.database.released_wording import derived_fields
from doors.comments.database.transactions import writing

Values = dict[str, Any]


class Row(NamedTuple):
    """A record that was read. Its values go by the names that its model takes them under."""

    line: int
    kind: str
    values: Values


# A whole file that is not yet written: the rows of each kind, by their keys.
WorkingCopy = Mapping[str, DiskTable[Row]]


class Kind:
    """One record for each row of a model. A row that is already here stays as it is."""

    # The value that `--map` changes.
    slug_field = ""

    def __init__(
        self,
        name: str,
        model: type[Model],
        fields: list[str],
        optional: Mapping[str, int] = {},
        version: int = 1,
        compared: Sequence[str] = (),
    ) -> None:
        """The first field is the key. `optional` has the version that added each later one.

        The fields are named one by one, so that a change to a model cannot change the format by
        accident. The summary names a row that is here with another value in one of `compared`.
        """
        self.name, self.model, self.version = name, model, version
        self.fields, self.optional, self.compared = fields, optional, compared
        self.key = fields[0]

    @property
    def stored(self) -> QuerySet[Any]:
        return self.model._default_manager.all()

    @cached_property
    def model_fields(self) -> dict[str, Any]:
        return {name: self.model._meta.get_field(name) for name in (*self.fields, *self.optional)}

    @cached_property
    def defaults(self) -> Values:
        return {name: self.model_fields[name].get_default() for name in self.optional}

    def implied_by(self, record: Values) -> Values:
        """What the optional fields are when left out: as for a row of the first release."""
        return self.defaults | derived_fields(record) if self.optional else {}

    # Exporting

    def version_needed(self) -> int:
        versions = {self.version if self.stored.exists() else 1}
        if self.optional:
            words = {"reason", "summary"}.intersection(self.fields)
            for record in self.stored.values(*self.optional, *words).distinct().iterator():
                versions |= {self.optional.get(name, 1) for name in self.shortened(record)}
        return max(versions)

    def records(self) -> Iterator[Values]:
        return self.records_of(self.stored)

    def records_of(self, rows: QuerySet[Any]) -> Iterator[Values]:
        return map(self.shortened, rows.order_by(self.key).values(*self.model_fields).iterator())

    def shortened(self, record: Values) -> Values:
        for name, value in self.implied_by(record).items():
            if record[name] == value:
                del record[name]
        return record

    # Checking. Nothing is written until the whole file has passed.

    def clean(self, record: Values) -> Values:
        if odd := sorted((record.keys() - self.optional) ^ {*self.fields}):
            fault = "missing" if odd[0] in self.fields else "unknown"
            raise ValidationError(f"{json.dumps(odd[0])} is {fault}.")
        cleaned: Values = {}
        for name, value in record.items():
            field = self.model_fields[name]
            try:
                cleaned[field.attname] = values.clean(field, value)
            except ValidationError as error:
                raise ValidationError(f'"{name}": {error.messages[0]}') from None
        implied = self.implied_by(cleaned).items()
        return {self.model_fields[name].attname: value for name, value in implied} | cleaned

    def key_of(self, row: Row) -> Key:
        key: Key = row.values[self.key]
        return key

    def rank(self, row: Row) -> int:
        """Rows are stored by this, and then by their keys."""
        return 0

    def identity(self, row: Row) -> object:
        """Two rows with one key must agree in this."""
        return row.values.get("created")

    def rename(self, values: Values, new_slug: Callable[[str], str]) -> None:
        if self.slug_field:
            values[self.slug_field] = new_slug(values[self.slug_field])

    def check(self, copy: WorkingCopy, rows: list[Row]) -> None:
        """What no single record can show: that ids are free, and that links lead somewhere."""
        for field in self.model_fields.values():
            if field.is_relation:
                check_links(copy, field, rows)
        if "created" in self.fields:
            here = dict(self.here(rows).values_list(self.key, "created"))
            for row in rows:
                if here.get(self.key_of(row), row.values["created"]) != row.values["created"]:
                    raise self.clash(row)

    def clash(self, row: Row) -> Damaged:
        return Damaged(row.line, f"a different {self.name} already has the id {self.key_of(row)}.")

    def here(self, rows: list[Row]) -> QuerySet[Any]:
        return self.stored.filter(**{f"{self.key}__in": [self.key_of(row) for row in rows]})

    # Writing

    def within(self, copy: WorkingCopy) -> Self:
        """For a kind that reads other kinds' rows as it writes its own."""
        return self

    def rows_to_store(self, rows: list[Row], summary: Summary) -> list[Row]:
        """The summary is told what becomes of the others too."""
        new = self.missing(rows)
        summary.added[self.name] += len(new)
        if self.compared and len(new) < len(rows):
            summary.differences += self.differences(rows)
        return new

    def differences(self, rows: list[Row]) -> Iterator[str]:
        in_file = {self.key_of(row): row.values for row in rows}
        for here in self.here(rows).order_by(self.key).values(self.key, *self.compared):
            key = here.pop(self.key)
            yield from differing(f"{self.name.replace('_', ' ')} {key}", here, in_file[key])

    def missing(self, rows: list[Row]) -> list[Row]:
        here = set(self.here(rows).values_list(self.key, flat=True))
        return [row for row in rows if self.key_of(row) not in here]

    def store(self, rows: list[Row]) -> None:
        """In one transaction, which must be short. After a conflict the rows are chosen again."""
        new = [self.model(**row.values) for row in rows]
        with writing():
            self.stored.bulk_create(new)


def check_links(copy: WorkingCopy, field: Any, rows: list[Row]) -> None:
    """A kind that others point at has the name of its model."""
    target = field.related_model
    keys = {row.values[field.attname] for row in rows} - {None}
    if absent := {key for key in keys if not copy[target._meta.model_name].get(key)}:
        absent -= set(target._default_manager.filter(pk__in=absent).values_list("pk", flat=True))
    for row in rows:
        if (key := row.values[field.attname]) in absent:
            raise Damaged(
                row.line, f"its {field.name}, {key}, is on no earlier line, and on no later one."
            )


def differing(what: str, here: Values, in_file: Values) -> Iterator[str]:
    for name, value in here.items():
        if in_file.get(name, value) != value:
            ours, theirs = (Truncator(str(each)).chars(60) for each in (value, in_file[name]))
            yield f"{what}: {name} is {ours!r} here, and {theirs!r} in the file"
