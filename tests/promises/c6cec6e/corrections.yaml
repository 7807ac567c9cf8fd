# Deliberate changes to what this release gave. There are two kinds: a derived stat that misread a
# rule, and new wording for text that cardgen writes itself. A user's own words are never corrected.
#
# - set: games/havokk.yaml
#   where: characters/ansa-drover/derived/swim    # as the failing test names it
#   was: 3
#   now: 2
#   reason: Swimming takes its half from the laden move.
# - set: games/heroclix.yaml                      # leave it out for every set that has the words
#   where: tokens.pdf                             # each place in it that has these words
#   was: A hit or damage frees it
#   now: Any hit or damage frees it
#   reason: Players took it for the first hit only.
