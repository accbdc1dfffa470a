// Controls for generated pages. They only pick among answers that the generator wrote:
// there are no dice, rules or rounding here.
(() => {
  const runtimeUrl = new URL("vega.js", document.currentScript.src);
  let runtime;

  const loadRuntime = () =>
    (runtime ??= new Promise((onload, onerror) =>
      document.head.append(Object.assign(document.createElement("script"), { src: runtimeUrl, onload, onerror })),
    ));

  const choice = (figure) => [...figure.querySelectorAll("select")].map((select) => select.selectedIndex).join("-");

  function grid(figure) {
    return () => {
      const chosen = choice(figure);
      for (const panel of figure.querySelectorAll(".panel")) {
        panel.classList.toggle("chosen", panel.dataset.choice === chosen);
      }
    };
  }

  function chart(figure) {
    const { spec, xs, names, suffix, panels } = JSON.parse(figure.querySelector("script").textContent);
    const slider = figure.querySelector("input");
    const canvas = figure.querySelector(".canvas");
    const answer = (text) => (/\d/.test(text) ? text + suffix : text);
    const points = ({ ys, text }) =>
      ys.flatMap((heights, line) =>
        heights.map((y, i) => ({ x: xs[i], y, line, label: `${names[line]}: ${answer(text[line][i])}` })),
      );
    let view, drawn;

    function update() {
      const panel = panels[choice(figure)];
      const at = slider.valueAsNumber;
      figure.querySelector("output").value = slider.ariaValueText = xs[at];
      figure.querySelectorAll("dd").forEach((dd, line) => (dd.textContent = answer(panel.text[line][at])));
      if (!view) return;
      if (drawn !== panel) view.data("points", points(panel)).resize();
      drawn = panel;
      view.signal("target", xs[at]).runAsync();
    }

    function moveTo(position) {
      slider.value = position;
      update();
    }

    async function draw() {
      await loadRuntime();
      drawn = panels[choice(figure)];
      const datasets = { ...spec.datasets, points: points(drawn) };
      ({ view } = await vegaEmbed(canvas, { ...spec, datasets }, { actions: false, renderer: "svg" }));
      canvas.addEventListener("click", (event) => {
        const left = canvas.getBoundingClientRect().left + view.origin()[0] + view.padding().left;
        const distances = xs.map((x) => Math.abs(view.scale("x")(x) - (event.clientX - left)));
        moveTo(distances.indexOf(Math.min(...distances)));
      });
      update();
    }

    slider.addEventListener("input", update);
    for (const button of figure.querySelectorAll("button")) {
      button.addEventListener("click", () => moveTo(slider.valueAsNumber + Number(button.dataset.step)));
    }
    const watcher = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        watcher.disconnect();
        draw();
      },
      { rootMargin: "300px" },
    );
    watcher.observe(canvas);
    update();
    return update;
  }

  const updates = [...document.querySelectorAll(".figure")].map((figure) =>
    figure.matches(".chart-figure") ? chart(figure) : grid(figure),
  );

  // One choice holds for the whole page.
  const selects = [...document.querySelectorAll("select[data-axis]")];
  for (const select of selects) {
    select.addEventListener("change", () => {
      for (const other of selects) {
        const offered = [...other.options].some((option) => option.value === select.value);
        if (other.dataset.axis === select.dataset.axis && offered) other.value = select.value;
      }
      updates.forEach((update) => update());
    });
  }
})();
