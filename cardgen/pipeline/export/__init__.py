"""`cardgen export`. To add a target, write its module in `targets/` and list it below.

A target's module has one function, `files(export)`, which gives each file's name and bytes. `png`
is a plain example. A module is imported only when it is used, because Pillow loads slowly.
"""

TARGETS = {  # the name after `--to`, and its module
    "png": "png",
    "tts": "tts",
    "cut": "cut",
    "mpc": "print_service",
    "tgc": "print_service",
}
