from django.utils.functional import Promise


class Refusal(Exception):
    """Why a visitor's request was not carried out, in words meant for them."""

    def __init__(self, status: int, reason: str | Promise, retry_after: int | None = None) -> None:
        super().__init__(str(reason))
        self.status = status
        self.reason = str(reason)
        self.retry_after = retry_after
