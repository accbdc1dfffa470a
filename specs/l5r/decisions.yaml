family: roll-and-keep
title: Void, Luck and extra dice
position: 3
tn: 1-80
tables: [worth, boosts]
sheet: [worth]
variants:
  Standard:
  Emphasis: {emphasis: true}
  Unskilled: {explode: none}
