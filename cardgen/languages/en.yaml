# Every label and generated sentence, in English. A phrase takes its numbers as $name.
shared:
  language_names: English
  decimal_mark: .
  percent: $n%
  either: $first or $last
  both: $first and $last
  continued: continued
  continues: continues
sheet:
  print_at: Print at 100%, not “fit to page”
