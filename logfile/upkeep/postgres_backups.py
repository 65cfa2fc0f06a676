"""Backups by PostgreSQL's own tools, of this site's tables alone: others may share its database."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from django.core.management import CommandError
from django.db import connection

# An item of `pg_restore --list --verbose`, and the line below it.
ITEM = re.compile(r"^(\d+); \d+ \d+ (.*)(?:\n;\tdepends on:(.*))?", re.MULTILINE)
TABLE = re.compile(r"TABLE (?!DATA |ATTACH )(\S+) (\S+)")


def own_tables() -> set[str]:
    return {*connection.introspection.django_table_names(), "django_migrations"}


def own_schema() -> str:
    """Where the site's tables are, or where `migrate` would put them."""
    with connection.cursor() as cursor:
        cursor.execute(
            """SELECT coalesce(min(nspname), current_schema()) FROM pg_namespace
            WHERE oid = (SELECT relnamespace FROM pg_class WHERE oid = to_regclass(%s))""",
            ["comments_thread"],
        )
        return str(cursor.fetchone()[0])


def qualified_tables() -> list[str]:
    schema = own_schema()
    return [f'"{schema}"."{table}"' for table in sorted(own_tables())]


def dump(path: Path) -> None:
    tables = [f"--table={table}" for table in qualified_tables()]
    run_on_database("pg_dump", "--format=custom", f"--file={path}", *tables)
    run("pg_restore", f"--file={os.devnull}", path)


def write_script(backup: Path, script: str) -> list[str]:
    """Write the SQL that puts our tables in place, and name the backup's other tables.

    This reads the whole backup, so a damaged one is refused before anything changes.
    """
    schema, listing = own_schema(), run("pg_restore", "--list", "--verbose", backup)
    if f" TABLE {schema} comments_thread " not in listing:
        raise CommandError(f"{backup} is not a backup of a site in the schema {schema}.")
    ours, left_out = own_items(listing, schema)
    flags = ["--no-owner", "--use-list=/dev/stdin", f"--file={script}"]
    run("pg_restore", *flags, backup, given="\n".join(ours))
    return left_out


def own_items(listing: str, schema: str) -> tuple[list[str], list[str]]:
    """The ids of our tables and of what hangs on them alone, and the names of other tables."""
    wanted = {(schema, table) for table in own_tables()}
    ours: list[str] = []
    theirs: set[str] = set()
    left_out = []
    for number, what, depends_on in ITEM.findall(listing):
        needs, table = set(depends_on.split()), TABLE.match(what)
        hangs_on_ours = not needs.isdisjoint(ours) and needs.isdisjoint(theirs)
        if table.groups() in wanted if table else hangs_on_ours:
            ours.append(number)
        elif not what.startswith("SCHEMA "):
            theirs.add(number)
            if table:
                left_out.append(".".join(table.groups()))
    return ours, left_out


def replace_tables(script: str) -> None:
    # All of today's, since an older backup lacks some. With no CASCADE, another application's
    # view or foreign key stops the restore, where it would otherwise be dropped.
    drop = f"DROP TABLE IF EXISTS {', '.join(qualified_tables())}"
    flags = ["--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1"]
    quiet = "SET client_min_messages = error"
    try:
        run_on_database("psql", *flags, "-c", quiet, "-c", drop, f"--file={script}")
    except CommandError as error:
        raise CommandError(f"Nothing was changed. {error}") from None


def run_on_database(tool: str, *arguments: str) -> None:
    """With Django's own parameters. Those of `dbshell` lack most of what a URL's query can say."""
    from psycopg import conninfo, pq  # A site on SQLite need not have it.

    known = {option.keyword.decode() for option in pq.Conninfo.get_defaults()}
    given = connection.get_connection_params()
    parameters = {name: given[name] for name in known & given.keys()}
    if role := connection.settings_dict["OPTIONS"].get("assume_role"):
        parameters["options"] = f"{parameters.get('options', '')} -c role={role}"
    # Anyone on the machine can read a command line.
    env, service = dict(os.environ), ""
    if "password" in parameters:
        env["PGPASSWORD"] = str(parameters.pop("password"))
    # No variable takes this one. An owner who has a service file can put it there.
    if "sslpassword" in parameters and "service" not in parameters:
        env |= {"PGSERVICE": "logfile", "PGSERVICEFILE": "/dev/stdin"}
        service = f"[logfile]\nsslpassword={parameters.pop('sslpassword')}\n"
    target = f"--dbname={conninfo.make_conninfo(**parameters)}"
    run(tool, "--no-password", target, *arguments, given=service, env=env)


def run(
    tool: str, *arguments: str | Path, given: str = "", env: dict[str, str] | None = None
) -> str:
    if not shutil.which(tool):
        raise CommandError(f"Backups of PostgreSQL need {tool}. Install postgresql-client.")
    done = subprocess.run([tool, *arguments], env=env, input=given, capture_output=True, text=True)
    if done.returncode:
        raise CommandError(" ".join(done.stderr.split()))
    return done.stdout
