"""Makes a door's cover from an owner's picture, and from that its card on the front page."""

from collections.abc import Iterator
from io import BytesIO

from django.core.exceptions import ValidationError
from django.core.files import File
from PIL import Image, ImageOps

TYPE = "image/jpeg"
SIZE_LIMIT = 5 * 1024 * 1024
TOO_LARGE = "The cover is over 5 MB, the most that it can be."
PIXEL_LIMIT = 9_000_000
TOO_MANY_PIXELS = "The cover has over 9 million pixels. Scale it down: 1,200 across is plenty."
# What link previews ask for.
LONGEST_SIDE = 1200
CARD_TYPE, CARD_SIZE = "image/webp", (640, 480)


def make(file: "File[bytes]") -> bytes:
    """It keeps its shape, and loses its metadata, which can say where a photo was taken."""
    if file.size > SIZE_LIMIT:
        raise ValidationError(TOO_LARGE)
    try:
        picture: Image.Image = Image.open(file, formats=["PNG", "JPEG", "GIF", "WEBP"])
        # A large JPEG can be decoded at a smaller size.
        picture.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
        if picture.width * picture.height > PIXEL_LIMIT:
            raise ValidationError(TOO_MANY_PIXELS)
        ImageOps.exif_transpose(picture, in_place=True)
        picture = picture.convert("RGBA")
    except Image.DecompressionBombError:
        raise ValidationError(TOO_MANY_PIXELS) from None
    except (OSError, ValueError, SyntaxError):
        raise ValidationError("The cover is not a whole PNG, JPEG, GIF or WebP picture.") from None
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    # So small a picture is pixel art, which a browser would blur.
    if (times := LONGEST_SIDE // max(picture.size)) > 3:
        picture = ImageOps.scale(picture, times, Image.Resampling.NEAREST)
    cover = Image.new("RGB", picture.size, "white")
    cover.paste(picture, mask=picture)
    cover.save(saved := BytesIO(), "JPEG", quality=85, subsampling=0, progressive=True)
    return saved.getvalue()


def to_card(cover: Iterator[bytes]) -> Iterator[bytes]:
    """Small enough that a phone can load fifty."""
    card = ImageOps.fit(Image.open(BytesIO(b"".join(cover))), CARD_SIZE)
    card.save(saved := BytesIO(), "WEBP")
    yield saved.getvalue()
