"""Sets that press on each limit. Each function writes `set.yaml` in the working folder."""

import base64
import gzip
import io
import struct
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from cardgen.model import limits
from tests.rendering.art.heic import HALVES

CLIX = "game: heroclix\n"
ONE = CLIX + "innocents:\n- {name: A, evasion: 4}\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'
BOX = '<rect width="9" height="9"/>'


def write(text, name="set.yaml"):
    Path(name).write_text(text, encoding="utf-8")


def each(template, count):
    return "".join(template.replace("@", str(number)) for number in range(count))


def with_art(name, data):
    Path(name).write_bytes(data.encode() if isinstance(data, str) else data)
    write(CLIX + f"innocents:\n- {{name: A, evasion: 4, art: {name}}}\n")


def with_svg(inside, prolog=""):
    with_art("art.svg", prolog + SVG.format(inside))


def pad(name, size):
    with Path(name).open("r+b") as file:
        file.truncate(size)


def picture(kind, size=(8, 8), color="red", **options):
    data = io.BytesIO()
    Image.new("RGB", size, color).save(data, kind, **options)
    return data.getvalue()


def file_bytes(size):
    write(ONE + "#" * min(size - len(ONE), 2**25))
    pad("set.yaml", size)


def lines(count):
    write(ONE + "##\n" * (count - ONE.count("\n")))


def values(count):
    write(ONE + "x-list: [" + "a," * (count - 12) + "]")


def aliases(count):
    """Each level stands for ten of the one before."""
    levels = (f"x-{n + 1}: &a{n + 1} [{f'*a{n},' * 10}]\n" for n in range(len(str(count))))
    write(ONE + "x-0: &a0 a\n" + "".join(levels))


def nesting(depth):
    write(ONE + "x-deep: " + "[" * (depth - 1) + "]" * (depth - 1))


def entries(count):
    write(CLIX + "innocents:\n" + each("- {name: N@, evasion: 4}\n", count))


def copies(count):
    write(ONE.replace("4", f"4, copies: {count}"))


def pieces(count):
    full, rest = divmod(count, limits.COPIES)
    entry = "- {{name: N@, evasion: 4, copies: {}}}\n"
    write(CLIX + "innocents:\n" + each(entry.format(limits.COPIES), full) + entry.format(rest))


def use_chain(length):
    write(ONE + "use: [1.yaml]")
    for number in range(1, length):
        write(CLIX + f"use: [{number + 1}.yaml]", f"{number}.yaml")
    write(CLIX, f"{length}.yaml")


def from_chain(length):
    links = "".join(f"- {{name: N{n + 1}, from: N{n}}}\n" for n in range(length))
    write(ONE.replace("A,", "N0,") + links)


def name_length(length):
    write(ONE.replace("A,", "a" * length + ","))


def text_length(length):
    write(CLIX + "reminders:\n- name: A\n  text: " + ("a*b{c " * length)[: length - 1] + "z")


def entry_text(length):
    full, rest = divmod(length - 8, 5001)
    powers = f"  - P: {'a' * 5000}\n" * full + f"  - P: {'a' * (rest - 1)}\n"
    write(f"game: havokk\nitems:\n- name: Boot\n  size: tiny\n  powers:\n{powers}")


def list_length(count):
    write("game: havokk\nitems:\n- name: A\n  size: tiny\n  powers:\n" + each("  - P@\n", count))


def image_bytes(size):
    with_art("art.png", picture("PNG"))
    pad("art.png", size)


def sides(pixels):
    across = 10_000 if pixels < 3 * 10**8 else 60_000
    return across, -(-pixels // across)


def png_pixels(count):
    png_header(sides(count))


def image_side(length):
    png_header((1, length))


def png_header(size):
    """Only the header is that large, which is all that checking reads."""
    data = picture("PNG")
    header = b"IHDR" + struct.pack(">II", *size) + data[24:29]
    with_art("art.png", data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def progressive_pixels(count):
    jpeg_pixels(count, progressive=True)


def jpeg_pixels(count, progressive=False):
    data = picture("JPEG", progressive=progressive)
    at = data.index(b"\xff\xc2" if progressive else b"\xff\xc0") + 5
    with_art("art.jpg", data[:at] + struct.pack(">HH", *sides(count)) + data[at + 4 :])


def webp_pixels(count):
    data = picture("WEBP", lossless=True)
    across = 16_000
    size = across - 1 | (-(-count // across) - 1) << 14
    with_art("art.webp", data[:21] + struct.pack("<I", size) + data[25:])


def gif_pixels(count):
    data = picture("GIF", disposal=2)
    with_art("art.gif", data[:6] + struct.pack("<HH", *sides(count)) + data[10:])


def bmp_pixels(count):
    data = picture("BMP")
    with_art("art.bmp", data[:18] + struct.pack("<II", *sides(count)) + data[26:])


def tiff_pixels(count):
    data = picture("TIFF", compression="tiff_lzw")
    for tag, side in zip((256, 257), sides(count), strict=True):
        data = data.replace(
            struct.pack("<HHII", tag, 3, 1, 8), struct.pack("<HHII", tag, 3, 1, side)
        )
    with_art("art.tiff", data)


def avif_pixels(count):
    heif_header("art.avif", picture("AVIF"), count)


def heic_pixels(count):
    heif_header("art.heic", HALVES, count)


def heif_header(name, data, count):
    at = data.index(b"ispe") + 8
    with_art(name, data[:at] + struct.pack(">II", *sides(count)) + data[at + 8 :])


def svg_bytes(size):
    with_svg(" " * (size - len(SVG.format(""))))


def svg_elements(count):
    with_svg("<g/>" * (count - 1))


class Case(NamedTuple):
    make: Callable[[int], None]
    most: int  # the largest that is taken
    far: int
    code: str


LIMITS = [
    Case(file_bytes, limits.FILE_BYTES, 2**32, "file-too-large"),
    Case(lines, limits.LINES, 5_000_000, "file-too-large"),
    Case(values, limits.VALUES, 8_000_000, "too-many-values"),
    Case(aliases, 99_999, 10**20, "too-many-values"),
    Case(nesting, limits.NESTING, 5_000_000, "nested-too-deep"),
    Case(entries, limits.ENTRIES, 110_000, "too-many-entries"),
    Case(copies, limits.COPIES, 10**11, "out-of-range"),
    Case(pieces, limits.PIECES, 19_000_000, "too-many-pieces"),
    Case(use_chain, limits.REFERENCE_CHAIN, 2000, "reference-loop"),
    Case(from_chain, limits.REFERENCE_CHAIN, 19_000, "reference-loop"),
    Case(name_length, limits.NAME_LENGTH, 15_000_000, "text-too-long"),
    Case(text_length, limits.TEXT_LENGTH, 15_000_000, "text-too-long"),
    Case(entry_text, limits.ENTRY_TEXT_LENGTH, 900_000, "text-too-long"),
    Case(list_length, limits.LIST_LENGTH, 500_000, "list-too-long"),
    Case(image_bytes, limits.IMAGE_BYTES, 2**32, "file-too-large"),
    Case(png_pixels, limits.IMAGE_PIXELS, 3 * 10**9, "image-too-large"),
    Case(jpeg_pixels, limits.JPEG_PIXELS, 3 * 10**9, "image-too-large"),
    Case(progressive_pixels, limits.LAYERED_JPEG_PIXELS, 3 * 10**9, "image-too-large"),
    Case(image_side, limits.IMAGE_SIDE, 50_000_000, "image-too-large"),
    Case(webp_pixels, limits.WEBP_PIXELS, 100_000_000, "image-too-large"),
    Case(gif_pixels, limits.IMAGE_PIXELS, 3 * 10**9, "image-too-large"),
    Case(bmp_pixels, limits.IMAGE_PIXELS, 3 * 10**9, "image-too-large"),
    Case(tiff_pixels, limits.IMAGE_PIXELS, 3 * 10**9, "image-too-large"),
    Case(avif_pixels, limits.HEIF_PIXELS, 3 * 10**9, "image-too-large"),
    Case(heic_pixels, limits.HEIF_PIXELS, 3 * 10**9, "image-too-large"),
    Case(svg_bytes, limits.SVG_BYTES, 60 * 2**20, "image-too-large"),
    Case(svg_elements, limits.SVG_ELEMENTS, 2_000_000, "image-too-large"),
]


# Within every limit taken alone, and made to multiply the work of checking.
def misspelt_fields():
    write(CLIX + "innocents:\n" + each("- {name: N@" + each(", evasio@: 1", 12) + "}\n", 20_000))


def unknown_keys():
    write(ONE + each("key@: 1\n", 250_000))


def repeated_keys():
    write(ONE + each("x-@: 1\n", 100_000) + "x-99999: 1\n" * 100_000)


def unknown_references():
    known = each("- {name: Harbour Worker @, evasion: 4}\n", 10_000)
    write(CLIX + "innocents:\n" + known + each("- {from: Harbor Workers @}\n", 10_000))


def namesakes():
    write(ONE + "- {from: A}\n" * 19_000)


def heavy_heirs():
    list_length(limits.LIST_LENGTH)
    write(Path("set.yaml").read_text() + each("- {name: N@, from: A}\n", 19_000))


def long_heirs():
    text_length(limits.TEXT_LENGTH)
    write(Path("set.yaml").read_text() + "\n" + each("- {name: N@, from: A}\n", 19_000))


def unknown_symbols():
    text = each("{simbol@} ", 700)
    write(CLIX + "reminders:\n" + each(f"- name: N@\n  text: a {text}\n", 1500))


def missing_art():
    for number in range(2000):
        Path(f"harbour-worker-{number}.png").touch()
    write(CLIX + "innocents:\n" + each("- {name: N, evasion: 4, art: harbor-work-@.png}\n", 19_000))


def rerolls():
    items = each("- {name: I@, charge_rerolls: 3}\n", 200)
    hero = "- {{name: H@, hit_points: 8, items: [{}]}}\n"
    heroes = "".join(hero.format(each("I@,", count)) for count in range(1, 200))
    dice = f"dice: {{charge: [0, {'1,' * 18}]}}\n"
    write(f"game: dnd\n{dice}items:\n{items}characters:\n{heroes}")


def many_heroes():
    write("game: dnd\ncharacters:\n" + each("- {name: H@, hit_points: 8}\n", 20_000))


def many_scenarios():
    scenarios = each("- {name: S@, teams: [{figures: 4}, {figures: 4}]}\n", 10_000)
    entries(10_000)
    write(Path("set.yaml").read_text() + "scenarios:\n" + scenarios)


def many_carriers():
    items = each("- {name: I@, size: tiny, weight: 1 kg}\n", 10_000)
    carriers = each("- {name: C@, size: medium, hp: 9, weight: 70 kg, carries: [I@]}\n", 10_000)
    write(f"game: havokk\nitems:\n{items}characters:\n{carriers}")


def many_generals():
    generals = each("- {name: General @, color: red}\n", 200)
    unit = "- {name: U@, general: Generol @, life: 1, move: 1, range: 1, attack: 1, defense: 1}\n"
    write(f"game: heroscape\ngenerals:\n{generals}characters:\n" + each(unit, 20_000))


def wide_use():
    for number in range(200):
        write(ONE, f"{number}.yaml")
    users = each("- {name: N@, from: A}\n", 19_000)
    write(CLIX + f"use: [{each('@.yaml,', 200)}]\ninnocents:\n{users}")


def long_comma_list():
    write(CLIX + "use: " + "a," * 8_000_000)


CROWDS = [
    misspelt_fields, unknown_keys, repeated_keys, unknown_references, namesakes,
    heavy_heirs, long_heirs, unknown_symbols, missing_art, rerolls, many_heroes, many_scenarios,
    many_carriers, many_generals, wide_use, long_comma_list,
]  # fmt: skip


# SVGs of a few shapes or bytes that ask for endless drawing.
def tower(level, top, prolog=""):
    """Twelve levels, each of which draws the one below ten times."""
    levels = "".join(level(number) for number in range(1, 13))
    with_svg(f'<defs><g id="n0">{BOX}</g>{levels}</defs>{top}', prolog)


def use_tower(decoy=""):
    tower(lambda n: f'<g id="n{n}">' + f'<use href="#n{n - 1}"/>' * 10 + "</g>", decoy + USE_TOP)


USE_TOP = '<use href="#n12"/>'


def use_tower_with_decoy():
    use_tower('<g id="n12"/>')


def use_loop():
    with_svg('<g id="a"><use href="#a"/></g>')


def styled_tower():
    def level(n):
        shapes = BOX.replace("<rect", f'<rect class="c{n - 1}"') * 10
        style = f"<style>.c{n} {{fill: url(#n{n})}}</style>"
        return f'{style}<pattern id="n{n}" width="1" height="1">{shapes}</pattern>'

    tower(level, BOX.replace("<rect", '<rect class="c12"'))


def markers():
    path = f'<path d="M0 0{" L1 1 L2 0" * 2000}" marker-mid="url(#m)"/>'
    with_svg(f'<marker id="m">{BOX * 2000}</marker>{path}')


def long_path():
    with_svg(f'<path d="M0 0{" 1 1" * 2_000_000}"/>')


def repeated_path():
    with_svg(f'<path id="p" d="M0 0{"L1 1L2 0" * 100_000}"/>' + '<use href="#p"/>' * 4000)


def slow_selector():
    with_svg(f"<style>a {'g ' * 12} {{fill: red}}</style>{'<g>' * 50}{BOX}{'</g>' * 50}")


def many_rules():
    with_svg(f"<style>{'*{fill:red}' * 90_000}</style>{BOX * 9000}")


def inherited_attributes():
    with_svg(f"""<g {each('a@="1" ', 50_000)}>{BOX * 9000}</g>""")


def styled_attributes():
    with_svg(f"<style>rect{{{each('a@:1;', 50_000)}}}</style>{BOX * 9000}")


def entity_tower():
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    with_svg("<text>&e12;</text>", f'<!DOCTYPE svg [<!ENTITY e0 "a">{levels}]>')


def repeated_entity():
    with_svg(
        f"<text>{'&e;' * 2_500_000}</text>", f'<!DOCTYPE svg [<!ENTITY e "{"🚌" + "a" * 90}">]>'
    )


def default_attributes():
    with_svg("<g/>" * 19_000, f'<!DOCTYPE svg [<!ATTLIST g a CDATA "{"a" * 500_000}">]>')


def svgs_in_svg():
    write(SVG.format(BOX * 1000), "inner.svg")
    with_svg('<image href="inner.svg" width="99" height="99"/>' * 9000)


def photos_in_svg():
    Path("a.png").write_bytes(picture("PNG", (1500, 1500)))
    with_svg('<image href="a.png" width="99" height="99"/>' * 9000)


def long_svg_text():
    with_svg(f"<text>{'word ' * 1_500_000}</text>")


def fine_pattern():
    pattern = f'<pattern id="p" width=".001" height=".001" patternUnits="userSpaceOnUse">{BOX}'
    with_svg(f'{pattern}</pattern><rect width="100" height="100" fill="url(#p)"/>')


def fine_dashes():
    with_svg('<path d="M0 0L99 99" stroke="red" stroke-dasharray=".0001"/>' * 2000)


def fine_gradient():
    stops = '<stop offset="0" stop-color="red"/><stop offset="1"/>'
    gradient = f'<linearGradient id="g" x2=".00000001" spreadMethod="repeat">{stops}'
    with_svg(f'{gradient}</linearGradient><rect width="99" height="99" fill="url(#g)"/>')


def many_boxes():
    with_svg(BOX * (limits.SVG_ELEMENTS - 1))


def deep_groups():
    with_svg("<g>" * 100_000 + "</g>" * 100_000)


def giant_blur():
    blur = '<feGaussianBlur stdDeviation="9000"/>' * 20
    area = 'x="-99" y="-99" width="999" height="999"'
    with_svg(f'<filter id="f" {area}>{blur}</filter><g filter="url(#f)">{BOX}</g>')


def huge_embedded_picture():
    Image.new("1", (20_000, 20_000)).save(data := io.BytesIO(), "PNG")
    url = f"data:image/png;base64,{base64.b64encode(data.getvalue()).decode()}"
    with_svg(f'<image href="{url}" width="99" height="99"/>')


def compressed_spaces():
    with_art("art.svgz", gzip.compress(b" " * 2**26, compresslevel=1))


def largest_png():
    image = Image.new("RGBA", sides(limits.IMAGE_PIXELS), (200, 0, 0, 99))
    image.save(data := io.BytesIO(), "PNG", compress_level=1)
    with_art("art.png", data.getvalue())


def thin_png():
    with_art("art.png", picture("PNG", (1500, limits.IMAGE_SIDE), compress_level=1))


def largest_webp():
    with_art("art.webp", picture("WEBP", sides(limits.WEBP_PIXELS), method=0))


def largest_avif():
    with_art("art.avif", picture("AVIF", sides(limits.HEIF_PIXELS), speed=10))


def largest_tiff():
    with_art("art.tiff", picture("TIFF", sides(limits.IMAGE_PIXELS), compression="tiff_lzw"))


def largest_jpeg():
    with_art("art.jpg", picture("JPEG", sides(limits.JPEG_PIXELS)))


def progressive_jpeg():
    image = Image.new("CMYK", sides(limits.LAYERED_JPEG_PIXELS))
    image.save(data := io.BytesIO(), "JPEG", progressive=True, subsampling=0)
    with_art("art.jpg", data.getvalue())


ART = [
    use_tower, use_tower_with_decoy, use_loop, styled_tower, markers, long_path, repeated_path,
    slow_selector, many_rules, inherited_attributes, styled_attributes, entity_tower,
    repeated_entity, default_attributes, svgs_in_svg, photos_in_svg, long_svg_text, fine_pattern,
    fine_dashes, fine_gradient, many_boxes, largest_png, thin_png, largest_webp, largest_jpeg,
    largest_avif, largest_tiff,
    progressive_jpeg, deep_groups, giant_blur, huge_embedded_picture, compressed_spaces,
]  # fmt: skip
