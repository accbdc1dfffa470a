family: roll-and-keep
title: Calling raises
intro: Add wound penalties to the TN first. For a TN between two columns, the higher column is the safe one.
position: 4
tn: 1-50
tables: [raises]
variants:
  Standard:
  Emphasis: {emphasis: true}
