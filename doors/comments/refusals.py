class Refusal(Exception):
    """Why a visitor's request was not carried out, in words meant for them."""

    def __init__(self, status: int, reason: str, retry_after: int | None = None) -> None:
        super().__init__(reason)
        self.status = status
        self.reason = reason
        self.retry_after = retry_after
