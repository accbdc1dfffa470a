family: roll-and-keep
title: GM screen
intro: One side of one sheet, made to read well in greyscale.
position: 7
tn: [10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60]
tables: [screen]
