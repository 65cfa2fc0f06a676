"""For the queries of every page view and post: the ORM takes ten times as long to write one as
the database takes to run it."""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, QuerySet

Row = TypeVar("Row")


class Argument(Expression):
    """Stands in the SQL's parameters for the argument at that place."""

    def __init__(self, place: int) -> None:
        super().__init__()
        self.place = place

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


def prepared(query: Callable[..., QuerySet[Any, Row]]) -> Callable[..., list[Row]]:
    """Has the ORM write the query once, and from then on only runs it, for models or tuples.

    So the function must take all that can vary, the time too, as positional arguments, and do
    nothing with them but filter.
    """

    @cache
    def written(arguments: int) -> tuple[Any, str, Any, Any]:
        stand_ins = map(Argument, range(arguments))
        compiler = query(*stand_ins).query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column for column, _, _ in compiler.select])
        return compiler, sql, parameters, converters

    @wraps(query)
    def run(*arguments: Any) -> list[Any]:
        compiler, sql, parameters, converters = written(len(arguments))
        connection = connections[DEFAULT_DB_ALIAS]
        values = [
            connection.ops.adapt_unknown_value(arguments[each.place])
            if isinstance(each, Argument)
            else each
            for each in parameters
        ]
        with connection.cursor() as cursor:
            cursor.execute(sql, values)
            rows = compiler.apply_converters(cursor.fetchall(), converters)
        if compiler.query.default_cols:
            return [compiler.query.model.from_db(DEFAULT_DB_ALIAS, None, row) for row in rows]
        return list(map(tuple, rows))

    return run
