"""Reads settings from the environment. A bad one stops start-up with a line that names it."""

import os
import re
import warnings
from collections.abc import Callable
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from pathlib import Path
from typing import Any, TypeVar

import environ
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.validators import validate_email
from django.http.request import split_domain_port

from doors.comments import languages

T = TypeVar("T")
Default = TypeVar("Default")


def read(name: str, parse: Callable[[str], T], default: Default) -> T | Default:
    """An empty variable counts as unset."""
    text = os.environ.get(name, "").strip()
    try:
        return parse(text) if text else default
    except ValueError as error:
        raise ImproperlyConfigured(f"{name}: {error}") from None


def read_list(name: str, parse: Callable[[str], T]) -> list[T]:
    return read(name, lambda text: list(map(parse, text.replace(",", " ").split())), None) or []


def flag(text: str) -> bool:
    if text.lower() not in {"1", "true", "yes", "on", "0", "false", "no", "off"}:
        raise ValueError(f"use 1 or 0, not {text!r}.")
    return text.lower() in {"1", "true", "yes", "on"}


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ValueError(f"use a whole number from 1 up, not {text!r}.")
    return int(text)


def host(text: str) -> str:
    """A name as Django matches it, even if it was pasted as `https://Example.org:8443/`."""
    bare = re.sub(r"^https?://|/$", "", text.lower()).encode("idna" if text[0] != "." else "ascii")
    domain, _port = split_domain_port(bare.decode())
    if not domain:
        raise ValueError(f"{text!r} is not a host name such as doors.example.org.")
    return domain


def games_host(own_hosts: list[str], text: str) -> str:
    """A game on the same site as ours could set our cookies, and its requests would carry them."""
    # Here, so that only a site with this setting holds the list in memory.
    from publicsuffixlist import PublicSuffixList

    name = host(text.replace("*.", "", 1).lstrip(".") or text)
    if not re.search(r"\.[a-z][^.]*$", name):
        raise ValueError(f"use a name such as games.example.net, or games.localhost, not {text!r}.")
    site_of = PublicSuffixList().privatesuffix
    for own in own_hosts:
        if site_of(f"game.{name}") == site_of(own.lstrip(".")) or f".{own}".endswith(f".{name}"):
            raise ValueError(f"{name} is the same site as {own}. Use another domain.")
    return name


def origin(text: str) -> str:
    if not re.fullmatch(r"https?://[^/?#@\s]+/?", text, re.IGNORECASE):
        raise ValueError(f"{text!r} is not an address such as https://doors.example.org:8443.")
    return text.rstrip("/")


def one_line(text: str) -> str:
    line = " ".join(text.split())
    if re.search(r"[\0-\x1f\x7f-\x9f\ud800-\udfff]", line):
        raise ValueError(f"{text!r} holds a control character, or bytes that are not text.")
    return line


def path_prefix(text: str) -> str:
    """`/games`, even if it was typed as `games/`. Nothing for `/`."""
    path = f"/{text.strip('/')}".rstrip("/")
    if not re.fullmatch(r"(/(?!\.+(/|$))[A-Za-z0-9._~-]+)*", path):
        raise ValueError(f"{text!r} is not a path such as /games. Use a to z, digits and hyphens.")
    return path


def language(text: str, locale_paths: list[Path]) -> str:
    if found := languages.match(text, locale_paths):
        return found
    known = ", ".join(languages.offered(locale_paths))
    how = "unset it and run `logfile add_language CODE`"
    raise ValueError(f"there is no catalogue for {text!r}. Use one of {known}, or {how}.")


def is_local(name: str) -> bool:
    try:
        return ip_address(name.strip("[]")).is_private
    except ValueError:
        return name == "localhost" or name.endswith(".local")


def network(text: str) -> IPv4Network | IPv6Network:
    return ip_network(text, strict=False)


def mail_address(text: str) -> str:
    try:
        validate_email(text)
    except ValidationError:
        raise ValueError(f"{text!r} is not a mail address.") from None
    return text


def mail_server(url: str) -> dict[str, Any]:
    # These errors never quote the URL, since it may hold a password.
    if url.partition("://")[0] not in environ.Env.EMAIL_SCHEMES:
        raise ValueError("start it with smtp://, smtp+tls://, smtp+ssl:// or consolemail://.")
    try:
        return dict(environ.Env.email_url_config(url))
    except ValueError:
        raise ValueError("write it as smtp+tls://user:password@host:port.") from None


def sqlite(path: str | Path) -> dict[str, Any]:
    return {
        "ENGINE": "logfile.database.sqlite3",
        "NAME": Path(path).absolute(),
        "OPTIONS": {
            # A deferred transaction that reads and then writes fails at once if another wrote.
            "transaction_mode": "IMMEDIATE",
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


def database(url: str) -> dict[str, Any]:
    try:
        with warnings.catch_warnings(action="ignore"):
            config = dict(environ.Env.db_url_config(url))
    except ValueError:
        config = {}
    if config.get("ENGINE") == "django.db.backends.sqlite3" and config["NAME"] != ":memory:":
        return sqlite(config["NAME"])
    if config.get("ENGINE") != "django.db.backends.postgresql" or not config["NAME"]:
        raise ValueError("write it as postgres://user:password@host:port/name or sqlite:////path.")
    if not find_spec("psycopg"):
        raise ValueError("PostgreSQL needs the `postgres` extra: pip install '.[postgres]'.")
    # Without these a database that has vanished holds a thread for minutes.
    timeouts = {"connect_timeout": 2, "tcp_user_timeout": 10_000, "keepalives_idle": 30}
    options = timeouts | config.get("OPTIONS", {})
    return config | {"ENGINE": "logfile.database.postgresql", "OPTIONS": options}
