// The app's user has no terminal, so advice to type a command becomes advice about the page.

const UNZIP = "Unzip the whole download of cardgen again.";

// The server may have put the program’s whole path in the place of “cardgen”.
/** @type {[RegExp, string][]} */
const REWORDINGS = [
  [/run `[^`]+ cutout` on .*/, "press “Cut out the figure” under the photo"],
  [/run `[^`]+ edit` in (a folder|one) of your own/, "open a folder of your own"],
  [/name its folder too: `[^`]+ edit .*/, "open its folder"],
  [/, or (stop this command and run it again, passing|pass) --allow with [a-z ]+/, ""],
  [/, or with --encoding/, ""],
  [/: `[^`]+ export .*?`/, " under Web address"],
  [/; print the rest with `[^`]+ build`/, "; download the rest as PDF sheets"],
  [/try again with --jobs 1/, "close other programs, and try again"],
  [/, or build one map at a time with `--only`/, ""],
  [/use `--only ID` for one figure's duels/, "open one figure for its duels"],
  [/`--paper (\w+)`/g, "the paper `$1`"],
  [/\s*Or download \S+ and give it to `[^`]+ cutout --model`\./, ""],
  [/To install [^:]*, run:.*/s, UNZIP],
  [/, or set WATCHFILES_FORCE_POLLING=1/, ""],
  [/the terminal has the details/, "its log has the details, and the folder button says where"],
];

/** @param {string} text */
export const withoutCommands = (text) =>
  REWORDINGS.reduce((now, [said, better]) => now.replace(said, better), text);
