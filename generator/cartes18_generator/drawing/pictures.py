"""A theme's picture, made ready to print: upright, opaque, in RGB, and no larger than
it needs to be. Import this only when there is a picture, since it loads Pillow."""

import io
import math
from contextlib import suppress

from PIL import Image, ImageCms, ImageOps

from cartes18_generator.drawing.colours import WHITE, Ink
from cartes18_generator.drawing.pen import Bitmap
from cartes18_generator.drawing.shapes import Box

_MOST_DPI = 450
_MM_PER_INCH = 25.4
_FADE = 0.8  # How much of a picture is white with low ink.
_FLAT_COLOURS = 4096  # A picture with more is taken for a photograph.


class UnreadablePictureError(Exception):
    """Pillow cannot make a picture of these bytes."""


def decode(data: bytes, longest_side: float) -> Image.Image:
    """As RGBA. A large photograph is read only as finely as that many millimetres need."""
    pixels = _pixels(longest_side)
    try:
        with Image.open(io.BytesIO(data)) as file:
            file.draft(None, (pixels, pixels))
            file.load()
            image: Image.Image = file
            with suppress(ValueError, TypeError, SyntaxError):  # A broken tag is no tag.
                image = ImageOps.exif_transpose(file)
            return _in_srgb(image).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise UnreadablePictureError from error


def in_disc(image: Image.Image, diameter: float, paper: Ink) -> Bitmap:
    """A square round the origin. A cut-out figure fits whole in the disc; others fill it."""
    alpha = image.getchannel("A")
    if (bounds := alpha.getbbox()) and _is_cut_out(alpha):
        image = image.crop(bounds)
        side = 2 * _reach(image.getchannel("A")) * 1.04
    else:
        side = min(image.size)
    square = Box(-diameter / 2, -diameter / 2, diameter, diameter)
    return _bitmap(_centre(image, side, side, diameter, paper), square, side)


def over_card(image: Image.Image, card: Box, bleed: float, paper: Ink, faded: bool) -> Bitmap:
    """Cropped to cover the card, and mirrored outwards to make its bleed."""
    scale = min(image.width / card.width, image.height / card.height)
    face = _centre(image, scale * card.width, scale * card.height, card.width, paper)
    if faded:
        face = Image.blend(face, Image.new("RGB", face.size, WHITE), _FADE)
    width, height = face.size
    edge = math.ceil(bleed * width / card.width)
    whole = Image.new("RGB", (width + 2 * edge, height + 2 * edge))
    for column in (-1, 0, 1):
        for row in (-1, 0, 1):
            tile = ImageOps.mirror(face) if column else face
            tile = ImageOps.flip(tile) if row else tile
            whole.paste(tile, (edge + column * width, edge + row * height))
    across, down = edge * card.width / width, edge * card.height / height
    box = Box(-across, -down, card.width + 2 * across, card.height + 2 * down)
    return _bitmap(whole, box, scale * box.width)


def _pixels(millimetres: float) -> int:
    return math.ceil(millimetres / _MM_PER_INCH * _MOST_DPI)


def _in_srgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Sixteen bits of grey, which Pillow would clip to white.
        return image.point(lambda value: value / 257).convert("L")
    if (profile := image.info.get("icc_profile")) and image.mode in ("CMYK", "RGB"):
        # Pillow may be built without colour management, and then raises ImportError here.
        with suppress(ImportError, ImageCms.PyCMSError, OSError):
            source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            return ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
    return image


def _is_cut_out(alpha: Image.Image) -> bool:
    """Whether its corners are clear."""
    return all(alpha.getpixel((x, y)) == 0 for x in (0, -1) for y in (0, -1))


def _reach(alpha: Image.Image) -> float:
    """How far from its middle the figure goes, in pixels."""
    cells = 64
    small = alpha.resize((cells, cells), Image.Resampling.BOX).tobytes()
    offsets = [(abs(cell + 0.5 - cells / 2) + 0.5) / cells for cell in range(cells)]
    distances = (
        math.hypot(offsets[index % cells] * alpha.width, offsets[index // cells] * alpha.height)
        for index, opacity in enumerate(small)
        if opacity
    )
    return max(distances, default=max(alpha.size) / 2)


def _centre(
    image: Image.Image, width: float, height: float, printed_width: float, paper: Ink
) -> Image.Image:
    """The middle of the picture, of this size in pixels, laid on the paper."""
    size = max(1, round(width)), max(1, round(height))
    left, top = (image.width - size[0]) // 2, (image.height - size[1]) // 2
    part = image.crop((left, top, left + size[0], top + size[1]))
    if (most := _pixels(printed_width)) < part.width:
        smaller = (most, round(most * height / width))
        part = part.resize(smaller, Image.Resampling.LANCZOS, reducing_gap=2)
    return Image.alpha_composite(Image.new("RGBA", part.size, paper), part).convert("RGB")


def _bitmap(image: Image.Image, box: Box, source_width: float) -> Bitmap:
    photograph = image.getcolors(_FLAT_COLOURS) is None
    for_print, for_screen = io.BytesIO(), io.BytesIO()
    if photograph:
        image.save(for_print, "JPEG", quality=92, subsampling=0)
    else:
        image.save(for_print, "PNG", compress_level=1)
    image.thumbnail((image.width, max(240, round(box.height * 7))))
    image.save(for_screen, "JPEG", quality=82)
    dpi = source_width / box.width * _MM_PER_INCH
    return Bitmap(box, for_print.getvalue(), for_screen.getvalue(), dpi)
