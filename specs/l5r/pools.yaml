family: roll-and-keep
title: Odds for every pool
position: 1
rolled: 1-10
kept: 1-10
tn: 1-150
tables: [at-least, summary]
pool_pages: true
variants:
  Standard:
  Emphasis: {emphasis: true}
  Explode 9: {explode: 9}
  Explode 9, emphasis: {explode: 9, emphasis: true}
  Unskilled: {explode: none}
  Unskilled, emphasis: {explode: none, emphasis: true}
