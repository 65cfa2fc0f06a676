"""What a type of record does in an export and an import. An app above can define its own."""

import json
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from django.core.exceptions import ValidationError
from django.db.models import Model, QuerySet

from doors.comments.archive import values
from doors.comments.archive.faults import Damaged
from doors.comments.archive.spool import Key
from doors.comments.database.transactions import writing

if TYPE_CHECKING:
    from doors.comments.archive.plan import Plan
    from doors.comments.archive.summary import Summary

Values = dict[str, Any]


class Row(NamedTuple):
    """A record that was read. Its values go by the names that its model takes them under."""

    line: int
    kind: str
    values: Values


class Kind:
    """One record for each row of a model. A row that is already here stays as it is."""

    # The value that `--map` changes.
    slug_field = ""

    def __init__(
        self,
        name: str,
        model: type[Model],
        fields: list[str],
        optional: Collection[str] = (),
        version: int = 1,
    ) -> None:
        """The first field is the key. A record has the optional ones, of version 2, unless empty.

        The fields are named one by one, so that a change to a model cannot change the format by
        accident.
        """
        self.name, self.model, self.version = name, model, version
        self.fields, self.optional = fields, optional
        self.key = fields[0]

    @property
    def stored(self) -> QuerySet[Any]:
        return self.model._default_manager.all()

    @cached_property
    def model_fields(self) -> dict[str, Any]:
        return {name: self.model._meta.get_field(name) for name in (*self.fields, *self.optional)}

    # Exporting

    def version_needed(self) -> int:
        empty = {name: self.model_fields[name].get_default() for name in self.optional}
        if empty and self.stored.exclude(**empty).exists():
            return max(self.version, 2)
        return self.version if self.stored.exists() else 1

    def records(self) -> Iterator[Values]:
        return self.records_of(self.stored)

    def records_of(self, rows: QuerySet[Any]) -> Iterator[Values]:
        for record in rows.order_by(self.key).values(*self.model_fields).iterator():
            for name in self.optional:
                if not record[name]:
                    del record[name]
            yield record

    # Checking. Nothing is written until the whole file has passed.

    def clean(self, record: Values) -> Values:
        if odd := sorted((record.keys() - self.optional) ^ {*self.fields}):
            fault = "missing" if odd[0] in self.fields else "unknown"
            raise ValidationError(f"{json.dumps(odd[0])} is {fault}.")
        cleaned: Values = {}
        for name, value in record.items():
            try:
                cleaned[self.model_fields[name].attname] = self.clean_value(name, value)
            except ValidationError as error:
                raise ValidationError(f'"{name}": {error.messages[0]}') from None
        return cleaned

    def clean_value(self, name: str, value: Any) -> Any:
        return values.clean(self.model_fields[name], value)

    def key_of(self, row: Row) -> Key:
        key: Key = row.values[self.key]
        return key

    def outline(self, row: Row) -> tuple[Any, ...]:
        """Two rows with one key must agree in this."""
        return (row.values["created"].timestamp(),) if "created" in self.fields else ()

    def rename(self, values: Values, new_slug: Callable[[str], str]) -> None:
        if self.slug_field:
            values[self.slug_field] = new_slug(values[self.slug_field])

    def add_to(self, plan: "Plan", row: Row) -> None:
        plan.spools[self.name].append(row)

    def batches(self, plan: "Plan") -> Iterator[list[Row]]:
        return plan.spools[self.name].batches()

    def check(self, plan: "Plan", rows: list[Row]) -> None:
        for field in self.model_fields.values():
            if field.is_relation:
                plan.check_links(field, rows)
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

    def sift(self, rows: list[Row], summary: "Summary") -> list[Row]:
        """The rows to store. The summary is told what becomes of all."""
        new = self.missing(rows)
        summary.added[self.name] += len(new)
        return new

    def missing(self, rows: list[Row]) -> list[Row]:
        by_key = {self.key_of(row): row for row in rows}
        here = set(self.here(rows).values_list(self.key, flat=True))
        return [row for key, row in by_key.items() if key not in here]

    def store(self, rows: list[Row]) -> None:
        """In one transaction, which must be short. If it meets a conflict, it is sifted again."""
        new = [self.model(**row.values) for row in rows]
        with writing():
            self.stored.bulk_create(new)
