"""What an uploaded game may do. The frame says so, and so does the game's own response."""

from doors.models import Door

# Never allow-same-origin: with it, the game would be the site.
ALLOWED = [
    *("allow-scripts", "allow-pointer-lock", "allow-orientation-lock"),
    *("allow-modals", "allow-downloads"),
    # For a form's submit event. The policy below lets no form be sent.
    "allow-forms",
]
OWN_CONTENT = "'unsafe-inline' 'unsafe-eval' data: blob:"


def flags(door: Door) -> str:
    return " ".join([*ALLOWED, "allow-popups"] if door.allows_outside else ALLOWED)


def headers(door: Door) -> dict[str, str]:
    sources = f"{OWN_CONTENT} * ws: wss:" if door.allows_outside else OWN_CONTENT
    policy = [
        f"sandbox {flags(door)}",
        f"default-src {sources}",
        "form-action 'none'",
        "frame-ancestors 'self'",
    ]
    return {
        "Content-Security-Policy": "; ".join(policy),
        "X-Frame-Options": "SAMEORIGIN",
        "X-DNS-Prefetch-Control": "off",
        "X-Robots-Tag": "noindex",
    }
