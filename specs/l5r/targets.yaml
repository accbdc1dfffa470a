family: roll-and-keep
title: Setting a TN
intro: Pick how often the character should succeed, and read off the TN.
position: 2
tables: [targets]
variants:
  Standard:
  Emphasis: {emphasis: true}
  Explode 9: {explode: 9}
  Explode 9, emphasis: {explode: 9, emphasis: true}
  Unskilled: {explode: none}
  Unskilled, emphasis: {explode: none, emphasis: true}
