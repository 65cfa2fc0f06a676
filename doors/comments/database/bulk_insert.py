"""An import's inserts. `bulk_create` would hold the write lock several times as long."""

from datetime import datetime
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


def insert_many(model: type[Model], rows: list[dict[str, Any]]) -> None:
    """For plain values, and a model whose defaults are constants."""
    fields, database = model._meta.concrete_fields, connections[DEFAULT_DB_ALIAS]
    defaults = {field.attname: field.get_default() for field in fields}
    adapt = database.ops.adapt_datetimefield_value
    values = [
        [adapt(value) if isinstance(value, datetime) else value for value in whole.values()]
        for whole in (defaults | row for row in rows)
    ]
    table = f"{model._meta.db_table} ({', '.join(field.column for field in fields)})"
    with database.cursor() as cursor, database.wrap_database_errors:
        # Only psycopg 3 has this, which is several times quicker.
        if hasattr(cursor, "copy"):
            with cursor.copy(f"COPY {table} FROM STDIN") as copy:
                for row in values:
                    copy.write_row(row)
        else:
            places = ", ".join(["%s"] * len(fields))
            cursor.executemany(f"INSERT INTO {table} VALUES ({places})", values)
