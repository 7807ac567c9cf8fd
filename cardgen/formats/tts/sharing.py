"""A saved object as it leaves this computer, without the paths of this computer's folders."""

import re

_LOCAL = re.compile(rb'(?m)^( *"\w+URL": ")file:///.*/(?=images/)')

INSTRUCTIONS = """\
Tabletop Simulator finds a picture only by its full address. The saved object here (the .json
file) names its pictures as images/..., so it needs one of these steps first.

On the computer that made this zip
  Use the saved object in cardgen's output folder, which has the full addresses.

On another computer
  1. Unpack this zip into a folder where it can stay.
  2. Open the .json file in a text editor. Replace every
         "images/
     with the address of that folder, as in
         "file:///C:/Users/Me/cards/tts/images/
  3. Copy the .json file, and the .png file beside it, to the game's Saves/Saved Objects folder.

For everyone, with no editing
  Export the set again with a web address, and put cardgen's output folder at that address:
      cardgen export SET.yaml --to tts --zip --base-url https://example.com/cards
"""


def without_local_paths(saved: bytes) -> bytes:
    """Any other JSON comes back as it is."""
    return _LOCAL.sub(rb"\1", saved)
