from xml.etree import ElementTree

from scripts.tracker_picture import PICTURE, picture


async def test_the_picture_of_the_readme_is_what_the_tracker_shows():
    svg = await picture()
    assert "Thief(Right):" in "".join(ElementTree.fromstring(svg).itertext())
    assert svg == PICTURE.read_text(encoding="utf-8"), "run scripts/tracker_picture.py"
