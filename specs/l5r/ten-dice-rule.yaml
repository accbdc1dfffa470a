family: roll-and-keep
title: The Ten Dice Rule
intro: No more than ten dice are rolled. By the book an odd surplus die is lost, but many groups give +2 for it.
position: 6
rolled: 10-20
kept: 1-15
tn: 1-150
tables: [conversion, at-least, summary]
sheet: [conversion, at-least]
variants:
  Odd die lost: {odd_die: lost}
  Odd die +2: {odd_die: bonus}
