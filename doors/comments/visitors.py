"""Who a request comes from, as a keyed hash. The address itself goes no further than this file."""

from datetime import timedelta
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from doors.comments.conf import setting

# Then `tidy` forgets it, unless the visitor is banned.
HASH_LIFETIME = timedelta(days=30)

Address = IPv4Address | IPv6Address
parse_network = cache(ip_network)


def keyed_hash(purpose: str, value: str | bytes) -> str:
    return salted_hmac(f"doors.comments.{purpose}", value, algorithm="sha256").hexdigest()[:32]


def visitor_of(request: HttpRequest) -> str:
    address = client_address(request)
    # One IPv6 subscriber holds a whole /64: the first eight bytes.
    return keyed_hash("visitor", address.packed[:8] if address else b"")


def network_of(request: HttpRequest) -> str:
    """An IPv4 /24 or an IPv6 /48: what one person can easily have many addresses in."""
    address = client_address(request)
    return keyed_hash(
        "network", address.packed[: 3 if address.version == 4 else 6] if address else b""
    )


def stand_in_address(request: HttpRequest) -> str:
    """The visitor's hash in the shape of an address, which is what django-axes stores."""
    return str(IPv6Address(int(visitor_of(request), 16)))


def client_address(request: HttpRequest) -> Address | None:
    """The nearest hop that is not a trusted proxy. Anything left of it could be forged."""
    address = parse(request.META.get("REMOTE_ADDR", ""))
    for hop in reversed(request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")):
        if not is_trusted(address) or not (forwarded := parse(hop)):
            break
        address = forwarded
    return address


def is_trusted(address: Address | None) -> bool:
    proxies = (parse_network(proxy, strict=False) for proxy in setting("LOGFILE_TRUSTED_PROXIES"))
    return bool(address and any(address in proxy for proxy in proxies))


def parse(hop: str) -> Address | None:
    """Some proxies add the port: `192.0.2.1:4711`, `[2001:db8::1]:4711`."""
    hop = hop.strip()
    if hop.startswith("["):
        hop = hop[1:].partition("]")[0]
    elif hop.count(":") == 1:
        hop = hop.partition(":")[0]
    try:
        address = ip_address(hop)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
