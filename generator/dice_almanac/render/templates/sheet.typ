#let sheet = json(bytes(sys.inputs.sheet))
// Pale enough for black type, and still seven distinct greys on a monochrome printer.
#let shades = (none, none, ..("f3f8f9", "e7f2f3", "d9eaed", "c9e1e6", "b8d8df", "a7ced7").map(rgb))
#let (tightest, loosest) = (2.1pt, 3.6pt)

#set document(title: sheet.title, date: none)
#set text(font: "Source Sans 3", size: sheet.size * 1pt, number-width: "tabular")
#set par(leading: 0.45em)
#set page(
  paper: sys.inputs.paper,
  margin: (rest: sheet.margin * 1pt, bottom: 40pt),
  footer-descent: 10pt,
  footer: context text(fill: luma(70))[
    #strong(sheet.site)
    #h(1fr) Computed exactly, then rounded · #counter(page).display("1 of 1", both: true)
  ],
)

// Lets a very long word break instead of leaving the page.
#let wrapped(body) = {
  show regex("\S{30,}"): word => word.text.clusters().map(box).join()
  body
}

#let draw(data, padding) = {
  // A gutter stands before each run. The last column takes what is left, so that the text spans the page.
  let widths = data.runs.map(run => (sheet.gutter, ..run.widths)).flatten()
  let columns = (data.stub.width * 1pt, ..widths.map(width => width * 1pt), 1fr)
  let last = columns.len() - 1
  // Only body rows may take `padding`, because the rest is measured to choose it.
  let across(body, top: 0pt, bottom: 0pt) = table.cell(
    colspan: columns.len(), align: left, inset: (x: 1.5pt, top: top, bottom: bottom), body,
  )
  let head = table.cell.with(inset: (x: 1.5pt, y: 3pt))

  table(
    columns: columns,
    stroke: none,
    inset: (x: 1.5pt, y: padding),
    align: (x, _) => bottom + if x == 0 { left } else { right },
    table.header(
      across(bottom: 7pt, wrapped[#sheet.game · #sheet.title]),
      across(bottom: 7pt, text(font: "Libertinus Serif", size: 16pt, strong(wrapped(data.title)))),
      across(bottom: 4pt, data.reading),
      head[],
      ..for run in data.runs {
        let line = if run.spanner != "" { (bottom: 0.4pt) }
        (head[], head(colspan: run.widths.len(), align: center + bottom, stroke: line, run.spanner))
      },
      head[],
      head(align: left + bottom, strong(data.stub.heading)),
      ..for run in data.runs { (head[], ..run.headings.map(heading => head(strong(heading)))) },
      head[],
      table.hline(end: last, stroke: 0.8pt),
    ),
    ..for (row, label) in data.stub.labels.enumerate() {
      if row in data.rules { (table.hline(end: last, stroke: 0.4pt + luma(90)),) }
      (strong(label),)
      for run in data.runs {
        ([],)
        run.rows.at(row).map(((value, shade, bold)) => table.cell(
          fill: shades.at(shade),
          if bold { underline(offset: 1.4pt, stroke: 0.7pt, strong(value)) }
          else if shade == 1 { text(fill: luma(105), value) }
          else { value },
        ))
      }
      ([],)
    },
    table.footer(table.hline(end: last, stroke: 0.8pt), across(top: 5pt, bottom: 2pt, data.notes)),
  )
}

// Spaces the rows so that they fill the fewest sides evenly.
#let padding(data, side) = {
  let bare = data + (stub: data.stub + (labels: ()))
  let room = side.height - measure(draw(bare, tightest), width: side.width).height - 2pt
  let line = measure[0 *0*].height
  let rows = data.stub.labels.len()
  let sides = calc.ceil(rows / calc.floor(room / (line + 2 * tightest)))
  calc.min((room / calc.ceil(rows / sides) - line) / 2, loosest)
}

#for data in sheet.tables {
  if data.short {
    block(breakable: false, below: 20pt, draw(data, loosest))
  } else {
    pagebreak(weak: true)
    layout(side => block(below: 20pt, draw(data, padding(data, side))))
  }
}
