family: roll-and-keep
title: Contested rolls
intro: Pick your pool, then find your opponent’s.
position: 5
tables: [contested]
